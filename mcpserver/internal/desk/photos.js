// Says that photos are on their way, and keeps a second tap from starting them again.
const form = document.getElementById("upload");
const setBusy = (busy) => {
  form.querySelector("button").disabled = busy;
  form.querySelector("[role=status]").hidden = !busy;
};
if (form) {
  form.addEventListener("submit", () => setBusy(true));
  form.addEventListener("change", () => setBusy(false));
  window.addEventListener("pageshow", () => setBusy(false));
}
