// What `bubble-bay --help` prints.

import { defaultFolder } from "./data/folder.js";
import { VERSION } from "./game.js";

export const HELP = `泡泡湾 Bubble Bay ${VERSION}

  bubble-bay [options]        Serve the game
  bubble-bay backup FILE      Write the server's data to a file, whether it runs or not
  bubble-bay restore FILE     Replace the server's data with a backup, whether it runs or not
  bubble-bay check URL        Play a short match on a site of yours, and say what is wrong
  bubble-bay deploy [...]     Put the game on Cloudflare; options go to wrangler, such as --dry-run

Options
  --port NUMBER       The port; PORT in the environment, or 3001, by default
  --lan               Let others on this network in, and show the address as a QR code
  --listen ADDRESS    The address to listen on; 127.0.0.1 by default, and 0.0.0.0 with --lan
  --origin URL        The address that players open, such as https://play.example.com.
                      Give it again for each former address that still leads here
  --trust-proxy LIST  Believe X-Forwarded-For from these addresses or ranges, such as 127.0.0.1
  --data FOLDER       Where rooms are kept, for backup and restore too; by default
                      ${defaultFolder()}
  --version, --help

ADMIN_TOKEN in the environment opens the operator's page at /admin. The other variables are in
docs/hosts/operating.md, and proxies, backups and the check in docs/hosts/README.md (中文: README.zh.md).`;
