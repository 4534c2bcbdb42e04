// Draws the chat from /history and posts what the student does. Text is only ever set as textContent.

const BUSY_POLL_MS = 250;
const IDLE_POLL_MS = 3000;
const RETRY_MS = 2000;
const MAX_RECORDING_MS = 60_000;

const [log, status, composer, text, record, upload, file, menu] = [
  "log", "status", "composer", "text", "record", "upload", "file", "menu",
].map((id) => document.getElementById(id));

const drawn = new Map();
const state = { offline: false, recording: false, noMicrophone: false, working: false };
let recorder = null;
let posting = Promise.resolve();
let pollTimer;

function update(change) {
  Object.assign(state, change);
  const shown = Object.keys(state).find((name) => state[name]);
  status.textContent = shown ? status.dataset[shown] : "";
  record.setAttribute("aria-pressed", state.recording);
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function scrollToEnd() {
  log.scrollTop = log.scrollHeight;
}

function player(source) {
  return element("audio", { src: source, controls: true, preload: "none" });
}

function studentMessage(message) {
  const table = message.file?.kind === "table";
  const words = message.file ? `${table ? "📄" : "🎤"} ${message.file.name || log.dataset.voiceNote}` : message.text;
  const bubble = element("div", { className: "bubble" }, element("p", { dir: "auto", textContent: words }));
  if (message.media && !table) bubble.append(player(message.media));
  return element("div", { className: "message mine" }, bubble);
}

function botMessage(message) {
  const lines = message.lines.map((line) =>
    element("p", { className: line.strong ? "strong" : "", textContent: line.text }),
  );
  const bubble = element("div", { className: "bubble" }, ...lines);
  if (message.media && message.fileName) {
    bubble.append(element("a", { href: message.media, download: message.fileName, textContent: `⬇️ ${message.fileName}` }));
  } else if (message.media && message.mediaType.startsWith("image/")) {
    bubble.prepend(element("img", { src: message.media, alt: log.dataset.card, onload: scrollToEnd }));
  } else if (message.media) {
    bubble.prepend(player(message.media));
  }
  const buttons = message.choices.map(({ label, action, wide }) =>
    element("button", { className: wide ? "wide" : "", textContent: label, onclick: () => post("tap", action) }),
  );
  const choices = element("div", { className: "choices" }, ...buttons);
  return element("div", { className: "message" }, bubble, ...(buttons.length ? [choices] : []));
}

function silence() {
  for (const audio of log.querySelectorAll("audio")) audio.pause();
}

// A browser may refuse to play unasked, and then the player's own button is there.
function playNewest() {
  silence();
  log.lastElementChild.querySelector("audio")?.play().catch(() => {});
}

async function refresh() {
  let history = null;
  try {
    history = await (await fetch("history")).json();
    if (history.language !== document.documentElement.lang) location.reload();
    const live = drawn.size > 0;
    const fresh = history.messages.filter((message) => !drawn.has(message.key));
    for (const message of fresh) {
      drawn.set(message.key, message.mine ? studentMessage(message) : botMessage(message));
      log.append(drawn.get(message.key));
    }
    // What was erased leaves the screen too.
    const kept = new Set(history.messages.map((message) => message.key));
    for (const [key, node] of drawn) {
      if (!kept.has(key) && drawn.delete(key)) node.remove();
    }
    if (fresh.length) scrollToEnd();
    if (live && fresh.length && !fresh.at(-1).mine && !recorder) playNewest();
    update({ offline: false, working: history.working });
  } catch {
    update({ offline: true });
  }
  clearTimeout(pollTimer);
  pollTimer = setTimeout(refresh, history?.working ? BUSY_POLL_MS : IDLE_POLL_MS);
  return history;
}

// Posts go one at a time, and each is repeated under the same id until the bot has stored it.
function post(kind, body, query = "") {
  const url = `${kind}/${crypto.randomUUID()}${query}`;
  update({ working: true, noMicrophone: false });
  posting = posting.then(async () => {
    while (!(await fetch(url, { method: "POST", body }).then((answer) => answer.status < 500, () => false))) {
      update({ offline: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    await refresh();
  });
}

async function startRecording() {
  silence();
  // A browser's noise suppression takes breathy sounds such as ħ and h for noise.
  const audio = { noiseSuppression: false, echoCancellation: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio });
  const chunks = [];
  const limit = setTimeout(() => recorder?.stop(), MAX_RECORDING_MS);
  recorder = new MediaRecorder(stream);
  recorder.ondataavailable = (event) => chunks.push(event.data);
  recorder.onstop = () => {
    clearTimeout(limit);
    stream.getTracks().forEach((track) => track.stop());
    recorder = null;
    update({ recording: false });
    post("file", new Blob(chunks));
  };
  recorder.start();
  update({ recording: true, noMicrophone: false });
}

record.onclick = async () => {
  if (recorder) return recorder.stop();
  record.disabled = true;
  await startRecording().catch(() => update({ noMicrophone: true }));
  record.disabled = false;
};

menu.onclick = () => post("text", "/menu");

upload.onclick = () => file.click();

file.onchange = () => {
  for (const chosen of file.files) post("file", chosen, `?${new URLSearchParams({ name: chosen.name })}`);
  file.value = "";
};

text.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
};

composer.onsubmit = (event) => {
  event.preventDefault();
  if (text.value.trim()) post("text", text.value.trim());
  text.value = "";
};

const first = await refresh();
if (first && !first.messages.length) post("text", "/start");
