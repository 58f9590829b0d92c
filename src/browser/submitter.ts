/**
 * Safari 15.0 to 15.3 does not say which button sent a form, so htmx would leave out the button's name and value. Every
 * way of pressing a button, Enter in a field included, clicks it just before the form is sent.
 */
export function supplySubmitter(): void {
  let clicked: HTMLButtonElement | null = null;
  const remember = ({ target }: Event): void => {
    clicked = target instanceof Element ? target.closest('button') : null;
  };
  const supply = (event: SubmitEvent): void => {
    if (!event.submitter && clicked?.form === event.target)
      Object.defineProperty(event, 'submitter', { value: clicked });
  };
  addEventListener('click', remember, true);
  addEventListener('submit', supply, true);
}
