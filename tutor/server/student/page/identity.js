// Whose page this is, and where they were. It needs no cookie.
//
// It lasts as long as the tab, unless the student says that the device is theirs. An own device keeps a record for each
// class. A course site passes a key in the address, as #key=KEY.

const NAME = `tutor${location.pathname}`;

function stored(storage) {
  try {
    return JSON.parse(window[storage].getItem(NAME)) ?? [];
  } catch {
    return []; // a browser may deny storage to a page in a frame
  }
}

let record = {}; // key, classId, ownDevice, launched, sitting, draft, sent, codeIsNew

function write(records) {
  const storage = record.ownDevice ? "localStorage" : "sessionStorage";
  const others = record.ownDevice ? stored(storage).filter((one) => one.classId !== record.classId) : [];
  let fragment = "";
  try {
    window[storage].setItem(NAME, JSON.stringify([...records, ...others]));
  } catch {
    // The frame's own address is then the only thing that outlasts a reload.
    if (records.length) fragment = `#key=${record.key}${record.launched ? "" : "&joined"}`;
  }
  if (location.hash !== fragment) history.replaceState(null, "", location.pathname + location.search + fragment);
}

export const identity = {
  get key() {
    return record.key;
  },
  get: (name) => record[name],

  // With a class's id, only a student of that class will do.
  find(classId) {
    const given = new URLSearchParams(location.hash.slice(1));
    if (given.has("key")) return this.begin({ key: given.get("key"), launched: !given.has("joined") });
    const records = [...stored("sessionStorage"), ...stored("localStorage")];
    record = records.find((one) => !classId || one.classId === classId) ?? {};
  },
  begin(fields) {
    if (fields.ownDevice) {
      record = {};
      write([]);
    }
    record = fields;
    write([record]);
  },
  keep(fields) {
    if (!record.key) return;
    Object.assign(record, fields);
    write([record]);
  },
  // Leaves what is stored, for a page that has been opened for someone else.
  putAside() {
    record = {};
  },
  forget() {
    write([]);
    record = {};
  },
};
