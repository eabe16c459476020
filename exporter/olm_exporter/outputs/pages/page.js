for (const button of document.querySelectorAll("button.copy")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const commands = button.closest("li, .option, .collect").querySelectorAll("pre.command");
    const text = Array.from(commands, (command) => command.textContent).join("\n");
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(text);
    } else {
      // A page that is served over plain HTTP has no clipboard API.
      const put = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", put, { once: true });
      document.execCommand("copy");
    }
    button.nextElementSibling.textContent = "Copied";
    setTimeout(() => (button.nextElementSibling.textContent = ""), 3000);
  });
}
