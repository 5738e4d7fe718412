import type { Booking } from "./types.ts";

/** A booking's status, told apart wherever a traveller would be told another story. */
export function stageOf({ checkout, status, paid, problem }: Booking) {
  const isRequest = checkout === "request";
  if (status === "held" && problem) return "unpayable";
  if (status === "accepted" && paid) return "settled";
  if (status === "cancelled" && isRequest) return "withdrawn";
  if (status === "expired" && isRequest) return "unanswered";
  return status === "expired" && paid ? "over" : status;
}

/** Whether it is going ahead, has been won, or has come to nothing. */
export function outlookOf({ status }: Booking): "open" | "won" | "ended" {
  if (status === "confirmed" || status === "accepted") return "won";
  return status === "held" || status === "not_sent" || status === "requested" ? "open" : "ended";
}
