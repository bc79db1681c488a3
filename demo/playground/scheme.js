// Switches the page between light and dark. The game needs no telling: it follows `color-scheme`.

export function followSchemeButton(button) {
  button.ariaPressed = matchMedia('(prefers-color-scheme: dark)').matches;
  button.addEventListener('click', () => {
    const dark = button.ariaPressed !== 'true';
    button.ariaPressed = dark;
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  });
}
