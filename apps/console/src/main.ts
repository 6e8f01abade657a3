import '@parapet/ui/theme/theme.css';
import { start } from '#app/start';

// React and the shell download while the platform answers the start-up calls.
void Promise.all([import('#app/render'), start()]).then(([{ render }, started]) => render(started));
