import type { JSX } from "preact";

/** All that a browser without the token is shown. */
export function Locked(): JSX.Element {
  return (
    <main class="locked">
      <h1>This browser needs the studio's token</h1>
      <p>
        Open the whole address that <code>mapwright studio</code> printed in its terminal. It has <code>#token=</code> in it, and is new each
        time the studio starts.
      </p>
      <p>If you came by a link to a map, open the printed address in another tab. This one will then show the map.</p>
    </main>
  );
}
