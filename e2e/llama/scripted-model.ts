import { encodeGguf, float, int, list, string, uint, type Tensor } from "./gguf.ts";

export const thought = "Tap it.";
const answerTokens = ['{"action": "tap", ', '"x": 412, ', '"y": 730}'];
export const answer = answerTokens.join("");

/** One token each, all different. */
export const script = ["<think>", `\n${thought}\n`, "</think>", ...answerTokens];

const width = 64;
const kinds = { normal: 1, unknown: 2, control: 3, byte: 6 };
const [startToken, endToken] = [1, 2];

const ordinaryTokens = [
  { text: "<unk>", kind: kinds.unknown },
  ...["<s>", "<|im_end|>", "<|im_start|>"].map((text) => ({ text, kind: kinds.control })),
  ...Array.from({ length: 256 }, (_, byte) => ({
    text: `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`,
    kind: kinds.byte,
  })),
];
const tokens = [
  ...ordinaryTokens,
  ...script.map((text) => ({ text: text.replaceAll(" ", "▁"), kind: kinds.normal })),
];

/** The server learns from the template that reasoning stands between think tags. */
const chatTemplate = `{%- for m in messages %}<|im_start|>{{ m.role }}
{% if m.reasoning_content %}<think>
{{ m.reasoning_content }}
</think>

{% endif %}{{ m.content or '' }}<|im_end|>
{% endfor %}{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}`;

/**
 * A tiny Llama that always writes the script. Its attention and feed-forward weights are zero, so the next
 * token depends on the last one alone: each is embedded as its place in the script, which selects the next.
 */
export function scriptedModel() {
  const first = ordinaryTokens.length;
  const embedding = new Float32Array(tokens.length * width);
  const output = new Float32Array(tokens.length * width);
  tokens.forEach((_, token) => (embedding[token * width + Math.max(0, token - first + 1)] = 1));
  [...script.map((_, place) => first + place), endToken].forEach(
    (next, place) => (output[next * width + place] = 10),
  );

  const tensor = (name: string, shape: number[], values: Float32Array): Tensor => ({
    name: `${name}.weight`,
    shape,
    values,
  });
  const norms = ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"];
  const matrices = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
  return encodeGguf(
    {
      "general.architecture": string("llama"),
      "llama.context_length": uint(8192),
      "llama.embedding_length": uint(width),
      "llama.block_count": uint(1),
      "llama.feed_forward_length": uint(width),
      "llama.attention.head_count": uint(1),
      "llama.attention.head_count_kv": uint(1),
      "llama.attention.layer_norm_rms_epsilon": float(1e-5),
      "tokenizer.ggml.model": string("llama"),
      "tokenizer.ggml.tokens": list(tokens.map(({ text }) => string(text))),
      "tokenizer.ggml.scores": list(tokens.map(() => float(0))),
      "tokenizer.ggml.token_type": list(tokens.map(({ kind }) => int(kind))),
      "tokenizer.ggml.bos_token_id": uint(startToken),
      "tokenizer.ggml.eos_token_id": uint(endToken),
      "tokenizer.chat_template": string(chatTemplate),
    },
    [
      tensor("token_embd", [width, tokens.length], embedding),
      tensor("output", [width, tokens.length], output),
      ...norms.map((name) => tensor(name, [width], new Float32Array(width).fill(1))),
      ...matrices.map((name) => tensor(`blk.0.${name}`, [width, width], new Float32Array(width * width))),
    ],
  );
}
