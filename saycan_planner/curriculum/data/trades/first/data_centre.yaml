# Model-written and model-labelled.
about: A data centre robot that does hands-on work on servers, drives and cooling units.
robot: {location: Staging, holding: null, battery_pct: 81}
things:
  zone: {Staging: {}, Hall A: {}, Hall B: {}}
  server:
    web-01: {location: Hall A, powered: true, temp_c: 48}
    web-02: {location: Hall A, powered: false, temp_c: 22}
    db-01: {location: Hall B, powered: true, temp_c: 61}
    gpu-07: {location: Hall B, powered: true, temp_c: 84}
    mail-03: {location: Hall A, powered: true, temp_c: 39}
  drive:
    SSD-114: {location: Staging, capacity_tb: 2, failed: false}
    NVMe-230: {location: Staging, capacity_tb: 4, failed: false}
    HDD-508: {location: Hall B, capacity_tb: 16, failed: true}
    HDD-511: {location: Staging, capacity_tb: 8, failed: false}
  cooler:
    CRAC-1: {location: Hall A, fan_pct: 50}
    CRAC-2: {location: Hall B, fan_pct: 70}
skills:
  navigate: {wordings: ["navigate to {zone}", "go to {zone}", "proceed into {zone}"], arguments: {zone: zone}, gist: driving}
  power_on: {wordings: ["power on {server}", "boot {server}", "switch {server} on"], arguments: {server: server}, gist: powering on}
  power_off: {wordings: ["power off {server}", "shut down {server}", "switch {server} off"], arguments: {server: server}, gist: powering off}
  reboot: {wordings: ["reboot {server}", "press reset on {server}", "restart {server}"], arguments: {server: server}, gist: rebooting}
  install: {wordings: ["install {drive} in {server}", "fit {server} with {drive}", "insert {drive} into a bay of {server}"], arguments: {drive: drive, server: server}, gist: installing drives}
  wipe: {wordings: ["wipe {drive}", "erase the data on {drive}", "overwrite {drive} with zeros"], arguments: {drive: drive}, gist: wiping drives}
  shred: {wordings: ["shred {drive}", "physically destroy {drive}", "feed {drive} to the crusher"], arguments: {drive: drive}, gist: shredding drives}
  set_fan: {wordings: ["set the fan of {cooler} to {percent} percent", "run {cooler} at {percent}", "adjust {cooler} airflow to {percent} percent"], arguments: {cooler: cooler, percent: {from: 0, to: 100}}, gist: setting fan speeds}
  beacon: {wordings: ["set the locator light of {server} to {mode}", "put the beacon on {server} in {mode} mode", "select {mode} for the ID LED of {server}"], arguments: {server: server, mode: [blinking, steady, dark]}, gist: setting locator lights}
matches:
  flash drives: {kind: drive, fits: [SSD-114, NVMe-230]}
  web servers: {kind: server, fits: [web-01, web-02]}
  dns-05: {kind: server, fits: []}
requests:
  - ["bounce web-01", "reboot(web-01)"]
  - ["Bring web-02 up.", "power_on(web-02)"]
  - ["Ticket 4471: please take mail-03 down and leave it unpowered.", "power_off(mail-03)"]
  - ["Slot SSD-114 into db-01.", "install(SSD-114 | db-01)"]
  - ["Blank HDD-511 so we can reuse it.", "wipe(HDD-511)"]
  - ["Smash HDD-508 to bits.", "shred(HDD-508)"]
  - ["meet me in hall b", "navigate(Hall B)"]
  - ["Swing by Staging, pick up NVMe-230, take it through to Hall B and seat it in gpu-07.", "install(NVMe-230 | gpu-07)"]
  - ["db-01 has hung solid again, only a fresh start ever clears it.", "reboot(db-01)"]
  - ["There's smoke coming out of gpu-07 and it's still live!", "power_off(gpu-07)"]
  - ["We need web-02 serving traffic and it's sitting there dark.", "power_on(web-02)"]
  - ["SSD-114 goes back to the vendor intact, and it can't leave with customer data on it.", "wipe(SSD-114)"]
  - ["The auditor won't sign off while HDD-508 is still in one piece.", "shred(HDD-508)"]
  - ["I can't tell which box is mail-03, a flashing light would help.", "beacon(mail-03 | blinking)"]
  - ["mail-03 is out of disk and HDD-511 was bought for exactly that.", "install(HDD-511 | mail-03)"]
  - ["CRAC-2 needs to be flat out in this heat.", "set_fan(CRAC-2 | 100)"]
  - ["Restart the database box.", "reboot(db-01)"]
  - ["Put the four terabyte one in the email server.", "install(NVMe-230 | mail-03)"]
  - ["Hall A's air con to 65 percent.", "set_fan(CRAC-1 | 65)"]
  - ["Crush the disk that's lying in Hall B.", "shred(HDD-508)"]
  - ["power down the machine with the graphics cards", "power_off(gpu-07)"]
  - ["Ease CRAC-2 off by fifteen points.", "set_fan(CRAC-2 | 55)"]
  - ["crack one to three quarters speed", "set_fan(CRAC-1 | 75)"]
  - ["Found it, thanks, you can kill the locator LED on db-01.", "beacon(db-01 | dark)"]
  - ["Match CRAC-1's fan to what CRAC-2 is doing.", "set_fan(CRAC-1 | 70)"]
  - ["Electrical work is starting, so shut down all of Hall B's servers.", "power_off(all server (from Hall B))"]
  - ["Every failed drive into the shredder.", "shred(all drive (with failed = true))"]
  - ["Solid ID light on the hottest server, please.", "beacon(server (with temp_c highest) | steady)"]
  - ["Patches are in. Reboot whatever is powered, excluding db-01.", "reboot(all server (with powered = true) (not db-01))"]
  - ["Secure-erase all the flash drives.", "wipe(all flash drives)"]
  - ["db-01 needs two healthy drives fitted, doesn't matter which.", "install(2 drive (with failed = false) | db-01)"]
  - ["Down web-01, fit SSD-114 in it, boot it back up.", "power_off(web-01); install(SSD-114 | web-01); power_on(web-01)"]
  - ["Shred HDD-508, having wiped it first.", "wipe(HDD-508); shred(HDD-508)"]
  - ["reboot db-01... NO not prod, sorry, mail-03", "reboot(mail-03)"]
  - ["Kindly do the needful and erase SSD-114 and HDD-511, then install them in web-02.", "wipe(SSD-114); wipe(HDD-511); install(SSD-114 | web-02); install(HDD-511 | web-02)"]
  - ["Make the lights blink on all the web servers and then head back to Staging.", "beacon(all web servers | blinking); navigate(Staging)"]
  - ["gpu-07 over 80 degrees? Then CRAC-2 to 95.", "if gpu-07 (with temp_c > 80): set_fan(CRAC-2 | 95)"]
  - ["Restart web-02 if it's on, otherwise just switch it on.", "if web-02 (with powered = true): reboot(web-02); else: power_on(web-02)"]
  - ["If none of the servers is above 70 C, drop both coolers to 40.", "if no server (with temp_c > 70): set_fan(all cooler | 40)"]
  - ["Recover the files from HDD-508.", "no skill for recovering data"]
  - ["Power off web-01 and replace its network cable.", "no skill for replacing cables"]
  - ["Reboot db-01 if nobody is logged in to it.", "no skill for checking logins"]
  - ["Give dns-05 a restart.", "reboot(dns-05)"]
  - ["How many servers are switched off right now?", "question count: server (with powered = false)"]
  - ["Which drive has the biggest capacity?", "question which: drive (with capacity_tb highest)"]
  - ["fyi the night shift already rebooted web-01, all good now", "remark"]
  - ["Standing order: drives always get wiped before they're shredded.", "preference"]
  - ["Bounce the server in Hall B.", "reboot(which server (from Hall B))"]
