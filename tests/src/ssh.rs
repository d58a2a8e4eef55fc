//! The real OpenSSH client, with a configuration, keys and known hosts of its own.

use std::process::Command;

use crate::{Ended, Process, Site};

pub struct Ssh<'a> {
    site: &'a Site,
    port: String,
}

impl<'a> Ssh<'a> {
    /// For the gateway at this loopback address. Any gateway of the site must have one host key.
    pub fn new(site: &'a Site, address: &str) -> Self {
        let port = address.strip_prefix("127.0.0.1:").unwrap().into();
        let known_hosts = site.path("known_hosts");
        let config = format!(
            "HostName 127.0.0.1\nHostKeyAlias gateway\nStrictHostKeyChecking accept-new\n\
             UserKnownHostsFile {}\nGlobalKnownHostsFile /dev/null\n\
             IdentitiesOnly yes\nIdentityAgent none\nLogLevel ERROR\n",
            known_hosts.display()
        );
        site.write("ssh_config", config);
        Self { site, port }
    }

    /// `user` has a key, of that type if they are named after one, unless they are `guest`.
    pub fn command(&self, user: &str, options: &str, remote: &str) -> Command {
        let key = self.site.path(&format!("{user}.key"));
        if user != "guest" && !key.exists() {
            let kind = if ["rsa", "ecdsa"].contains(&user) { user } else { "ed25519" };
            let mut keygen = self.site.command("ssh-keygen");
            Process::run(keygen.args(["-q", "-t", kind, "-N", "", "-f"]).arg(&key), "").succeeded();
        }
        let mut command = self.site.command("ssh");
        command.args(options.split_whitespace()).args([
            "-F",
            "ssh_config",
            "-p",
            &self.port,
            "-l",
            user,
        ]);
        command.args(["-o", &format!("IdentityFile={}", key.display())]);
        command.args(["gateway", "--"]).args(remote.split_whitespace());
        command
    }

    /// Without a terminal, and with these words as its lines.
    pub fn run(&self, user: &str, remote: &str, words: &str) -> Ended {
        Process::run(&mut self.command(user, "-T", remote), words.replace(' ', "\n"))
    }
}
