// The few sentences that are needed while Python is not running.
const WORDS = {
  downloading: ["Downloading the table. This is done once.", "Az asztal letöltése. Erre csak egyszer van szükség."],
  starting: ["Starting…", "Indul…"],
  elsewhere: [
    "The table is open in another tab or window. Close that one, and it will start here.",
    "Az asztal nyitva van egy másik lapon vagy ablakban. Zárd be azt, és itt elindul.",
  ],
  unsupported: [
    "This browser cannot run the table here. It needs a recent browser, an https address and permission to store site data.",
    "Ez a böngésző itt nem tudja futtatni az asztalt. Friss böngésző, https-cím és a webhelyadatok tárolásának engedélyezése kell hozzá.",
  ],
  notDownloaded: [
    "The table could not be downloaded or kept. Check the connection and the free space, and reload the page.",
    "Az asztalt nem sikerült letölteni vagy elmenteni. Ellenőrizd a kapcsolatot és a szabad helyet, majd töltsd újra az oldalt.",
  ],
  forbidden: [
    "The browser does not let the table use its storage. Allow site data for this address, and reload the page.",
    "A böngésző nem engedi, hogy az asztal használja a tárhelyét. Engedélyezd a webhelyadatokat ennél a címnél, majd töltsd újra az oldalt.",
  ],
  notStored: [
    "The browser could not store this, so nothing was changed. Its storage may be full. Export your campaign, and free some space.",
    "A böngésző ezt nem tudta elmenteni, ezért semmi sem változott. Lehet, hogy megtelt a tárhelye. Exportáld a kampányt, és szabadíts fel helyet.",
  ],
  notRead: [
    "The browser could neither store this nor read back what it had, so nothing was changed. Reload the page.",
    "A böngésző ezt nem tudta elmenteni, és a korábbit sem tudta visszaolvasni, ezért semmi sem változott. Töltsd újra az oldalt.",
  ],
  failed: ["The table could not start. Your data has not been changed.", "Az asztal nem tudott elindulni. Az adataid nem változtak."],
  update: ["A new version is ready. Restart", "Megjött az új változat. Újraindítás"],
};

export const say = (key, language) => WORDS[key][language === "hu" ? 1 : 0];
