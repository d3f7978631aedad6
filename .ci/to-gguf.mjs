// Converts SmolLM2's bfloat16 safetensors to GGUF, for llama.cpp: node to-gguf.mjs FOLDER OUT.gguf
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, out] = process.argv.slice(2);
const read = (name) => readFileSync(join(folder, name));
const config = JSON.parse(read("config.json"));
const tokenizer = JSON.parse(read("tokenizer.json"));

const ALIGNMENT = 32;
const VALUE = { u32: 4, i32: 5, f32: 6, string: 8, array: 9 };
const TENSOR = { f32: 0, bf16: 30 };
const TOKEN = { normal: 1, control: 3 };
const CHATML =
  "{% for m in messages %}{{ '<|im_start|>' + m['role'] + '\n' + m['content'] + '<|im_end|>\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}";
const NAMES = {
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const f32 = (value) => bytesOf(Float32Array.of(value));
const string = (text) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const padded = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
const encode = { u32, i32: u32, f32, string };

function field([key, type, value]) {
  const body = Array.isArray(value)
    ? [u32(VALUE.array), u32(VALUE[type]), u64(value.length), ...value.map(encode[type])]
    : [u32(VALUE[type]), encode[type](value)];
  return Buffer.concat([string(key), ...body]);
}

/** Rotary embeddings pair row i of a head with row i + half on the hub, and with the next row in llama.cpp. */
function interleaved(bytes, rows) {
  const headRows = config.hidden_size / config.num_attention_heads;
  const width = bytes.length / rows;
  const ordered = Array.from({ length: rows }, (_, row) => {
    const within = row % headRows;
    const from = row - within + (within >> 1) + (within % 2) * (headRows / 2);
    return bytes.subarray(from * width, (from + 1) * width);
  });
  return Buffer.concat(ordered);
}

const widened = (bytes) =>
  bytesOf(Uint32Array.from({ length: bytes.length / 2 }, (_, at) => bytes.readUInt16LE(at * 2) << 16));

function readTensors() {
  const file = read("model.safetensors");
  const start = 8 + Number(file.readBigUInt64LE());
  const entries = Object.entries(JSON.parse(file.subarray(8, start))).filter(([key]) => key !== "__metadata__");
  return entries.map(([key, { dtype, shape, data_offsets: offsets }]) => {
    const kind = NAMES[key.split(".").at(-2)];
    if (!kind || dtype !== "BF16") throw new Error(`Cannot convert ${key} (${dtype}).`);
    const layer = /layers\.(\d+)/.exec(key)?.[1];
    const name = `${layer ? `blk.${layer}.` : ""}${kind}.weight`;
    const bytes = file.subarray(start + offsets[0], start + offsets[1]);
    if (shape.length === 1) return { name, shape, type: TENSOR.f32, bytes: padded(widened(bytes)) };
    const rotary = kind === "attn_q" || kind === "attn_k";
    return { name, shape, type: TENSOR.bf16, bytes: padded(rotary ? interleaved(bytes, shape[0]) : bytes) };
  });
}

const tokens = [];
for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token;
const special = new Set(tokenizer.added_tokens.map(({ id }) => id));

const fields = [
  ["general.architecture", "string", "llama"],
  ["llama.block_count", "u32", config.num_hidden_layers],
  ["llama.context_length", "u32", config.max_position_embeddings],
  ["llama.embedding_length", "u32", config.hidden_size],
  ["llama.feed_forward_length", "u32", config.intermediate_size],
  ["llama.attention.head_count", "u32", config.num_attention_heads],
  ["llama.attention.head_count_kv", "u32", config.num_key_value_heads],
  ["llama.attention.layer_norm_rms_epsilon", "f32", config.rms_norm_eps],
  ["llama.rope.freq_base", "f32", config.rope_theta],
  ["tokenizer.ggml.model", "string", "gpt2"],
  ["tokenizer.ggml.pre", "string", "smollm"],
  ["tokenizer.ggml.tokens", "string", tokens],
  ["tokenizer.ggml.token_type", "i32", tokens.map((_, id) => (special.has(id) ? TOKEN.control : TOKEN.normal))],
  ["tokenizer.ggml.merges", "string", tokenizer.model.merges],
  ["tokenizer.ggml.bos_token_id", "u32", config.bos_token_id],
  ["tokenizer.ggml.eos_token_id", "u32", config.eos_token_id],
  ["tokenizer.chat_template", "string", CHATML],
];

const tensors = readTensors();
const header = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(fields.length), ...fields.map(field)];
let offset = 0;
for (const { name, shape, type, bytes } of tensors) {
  header.push(string(name), u32(shape.length), ...shape.toReversed().map(u64), u32(type), u64(offset));
  offset += bytes.length;
}
writeFileSync(out, Buffer.concat([padded(Buffer.concat(header)), ...tensors.map(({ bytes }) => bytes)]));
