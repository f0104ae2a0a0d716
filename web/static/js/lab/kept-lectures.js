// Where a take-home copy keeps lectures: in IndexedDB, since pictures would overfill local storage.
import { resultOf } from "../base/indexed-db.js";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function open() {
  const request = indexedDB.open("bplab.lectures");
  request.onupgradeneeded = () => {
    for (const name of ["lectures", "pictures"]) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

/**
 * Resolves once the work is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(lectures: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>} work
 */
async function inTransaction(mode, work) {
  database ??= open();
  const transaction = (await database).transaction(["lectures", "pictures"], mode);
  const ended = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  const done = work(transaction.objectStore("lectures"), transaction.objectStore("pictures"));
  return (await Promise.all([done, ended]))[0];
}

/** They come without their pictures. @returns {Promise<Go.lecture.Lecture[]>} */
export const keptLectures = () => inTransaction("readonly", (lectures) => resultOf(lectures.getAll()));

/** @param {string} id */
export const keptPictures = (id) => inTransaction("readonly", (_, pictures) => resultOf(pictures.get(id)));

/**
 * Resolves to false, and keeps nothing, if another tab has kept a different revision.
 * @param {Go.lecture.Lecture} lecture
 * @param {number} [base] the revision that it was made from
 */
export const keepLecture = ({ pictures, ...lecture }, base) =>
  inTransaction("readwrite", async (lectures, pictureStore) => {
    if ((await resultOf(lectures.get(lecture.id)))?.revision !== base) return false;
    lectures.put(lecture, lecture.id);
    if (pictures) pictureStore.put(pictures, lecture.id);
    return true;
  });

/** @param {string} id */
export const forgetLecture = (id) =>
  inTransaction("readwrite", async (...stores) => {
    for (const store of stores) store.delete(id);
  });
