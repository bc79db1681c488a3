// Runs in Node. A new site of Debian's WordPress, with its own MariaDB. Both listen on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { temporaryFolder } from '../support/clean-up.mjs';
import { freePort } from '../support/free-port.mjs';

export const PASSWORD = 'only-for-this-test';

/** Starts a server, waits for it to print `ready`, and gives a function that stops it. */
async function start(command, args, ready) {
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exit = once(child, 'exit');
  process.once('exit', () => child.kill('SIGKILL'));
  for await (const line of createInterface(child.stderr)) {
    if (!line.includes(ready)) continue;
    child.stderr.resume();
    return () => (child.kill(), exit);
  }
  throw new Error(`${command} did not start`);
}

async function startDatabase(port) {
  const folder = temporaryFolder({ 'init.sql': 'CREATE DATABASE wordpress;' });
  const common = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...common, '--auth-root-authentication-method=normal'], {
    stdio: 'ignore',
  });
  const own = [`--port=${port}`, '--bind-address=127.0.0.1', `--socket=${folder}/socket`];
  return start(
    '/usr/sbin/mariadbd',
    [...common, ...own, `--init-file=${folder}/init.sql`],
    'ready for connections',
  );
}

const configWith = (constants) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
  .join('\n')}
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

export async function startWordPress() {
  const [databasePort, port] = [await freePort(), await freePort()];
  const origin = `http://127.0.0.1:${port}`;
  const root = join(temporaryFolder(), 'site');
  // Debian links some of its files to other packages. The manual's snippets need dist/ beside them.
  execFileSync('cp', ['-RL', '/usr/share/wordpress', root]);
  cpSync('dist', root, { recursive: true, filter: (path) => path !== 'dist/index.js' });
  writeFileSync(
    join(root, 'wp-config.php'),
    configWith({
      ...{ DB_NAME: 'wordpress', DB_USER: 'root', DB_PASSWORD: '', DB_CHARSET: 'utf8mb4' },
      ...{ DB_HOST: `127.0.0.1:${databasePort}`, WP_HOME: origin, WP_SITEURL: origin },
      ...{ WP_HTTP_BLOCK_EXTERNAL: true, DISABLE_WP_CRON: true, FS_METHOD: 'direct' },
      ...{ WP_DEBUG: true, WP_DEBUG_DISPLAY: false, WP_DEBUG_LOG: join(root, 'debug.log') },
    }),
  );

  /** Runs PHP inside the site, with `input` as `$input`, and gives what it prints. */
  const php = (code, input, before = '') =>
    execFileSync(
      'php',
      [
        '-r',
        `$input = json_decode(stream_get_contents(STDIN), true); ${before} require 'wp-load.php'; ${code}`,
      ],
      { cwd: root, input: JSON.stringify(input ?? null), encoding: 'utf8' },
    );

  const stopDatabase = await startDatabase(databasePort);
  php(
    `require 'wp-admin/includes/upgrade.php';
    wp_install('Blog', 'admin', 'admin@example.com', false, '', $input);
    wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'role' => 'author']);
    update_option('show_avatars', 0);
    update_option('permalink_structure', '');`,
    PASSWORD,
    `define('WP_INSTALLING', true); function wp_mail() {}`,
  );
  const stopServer = await start('php', ['-S', `127.0.0.1:${port}`, '-t', root], 'started');

  return {
    origin,
    root,
    php,
    /** Publishes a post through the filters that apply to this user, and gives its address. */
    publish: (user, content) =>
      php(
        `wp_set_current_user(get_user_by('login', $input['user'])->ID);
        $post = ['post_title' => 'A post', 'post_content' => $input['content'], 'post_status' => 'publish'];
        echo get_permalink(wp_insert_post(wp_slash($post)));`,
        { user, content },
      ),
    stop: () => Promise.all([stopServer(), stopDatabase()]),
  };
}
