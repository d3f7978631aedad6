import { detect, reflections } from "../../src/index.js";

export const LESSONS = "tasks/lessons.md";
export const LINT = "Run the linter before pushing.";
export const OTHERS = ["Quote every path in shell scripts.", "Store timestamps in UTC.", "Pin the base image."];

export const bullets = (...texts) => texts.map((text) => `- ${text}\n`).join("");
export const day = (number, ...texts) => `## 2030-01-0${number}\n\n${bullets(...texts)}\n`;
export const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const read = async (repo) => (await reflections({ dir: repo.dir })).reflections;
export const said = async (repo) => (await read(repo)).flatMap(({ statements }) => statements.map(({ text }) => text));
export const episodes = async (repo) => new Set((await read(repo)).map(({ episode }) => episode)).size;
export const frequencies = async (repo) => (await detect({ dir: repo.dir })).patterns.map(({ frequency }) => frequency);
