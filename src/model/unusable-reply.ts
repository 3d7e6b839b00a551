/** A reply that gives no single valid action. The message is a sentence for the model to correct itself by. */
export class UnusableReply extends Error {
  override readonly name = "UnusableReply";
}
