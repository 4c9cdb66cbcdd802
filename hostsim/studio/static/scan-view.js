// Shows a scan with Leaflet, and the marks on it. Places are fractions of its width and height.

import * as L from "/static/leaflet-src.esm.js";

/** @typedef {[number, number]} Centre */
/** @typedef {{edition: string, size: [number, number], halvings: number, side: number}} Tiles */
/** @typedef {{centre: Centre, label: string, kinds: string[]}} Mark */

const SMALLEST_RING = 12; // pixels
const GRIP = 24; // pixels across a mark, for a pointer
const LEAST_CLOSE_UP = 8000; // pixels across the scan, to which even a small one can be enlarged
const LIGHT = "#fffaee";

export class ScanView {
  /** @type {L.Marker[]} */
  #markers = [];
  #ledShare = 0;
  /** @type {L.Marker | null} */
  #dragged = null;

  /**
   * @param {HTMLElement} element @param {Tiles} tiles
   * @param {{click(centre: Centre): void, point(centre: Centre | null): void,
   *   choose(index: number): void, move(index: number, centre: Centre): void}} hand
   */
  constructor(element, tiles, hand) {
    this.tiles = tiles;
    this.hand = hand;
    this.bounds = L.latLngBounds(this.#place([0, 0]), this.#place([1, 1]));
    this.map = L.map(element, {
      crs: L.CRS.Simple,
      zoomSnap: 0,
      minZoom: -20,
      maxZoom: Math.max(1, Math.log2(LEAST_CLOSE_UP / tiles.size[0])),
      maxBounds: this.bounds.pad(0.5),
      wheelPxPerZoomLevel: 80,
      // A quick hand must not zoom, and no click may land on a picture that is still sliding.
      doubleClickZoom: false,
      inertia: false,
      zoomAnimation: false,
      boxZoom: false,
      keyboard: false,
      zoomControl: false,
      attributionControl: false,
    });
    // A hand in a hurry is still moving as it clicks.
    L.Draggable.mergeOptions({ clickTolerance: 9 });
    this.fit();
    this.#tileLayer().addTo(this.map);
    const line = { interactive: false, smoothFactor: 0 };
    this.threads = [
      L.polyline([], { ...line, color: "#2a2018", weight: 3.5, opacity: 0.7 }).addTo(this.map),
      L.polyline([], { ...line, color: LIGHT, weight: 1.5 }).addTo(this.map),
    ];
    this.reach = L.polyline([], { ...line, color: "#1c60d6", dashArray: "4 6" }).addTo(this.map);
    this.aim = this.#marker("mark is-aim", GRIP, false);
    this.crosshair = this.#marker("crosshair", 61, false);
    this.map.on("click", ({ latlng }) => hand.click(this.#centre(latlng)));
    this.map.on("mousemove", ({ latlng, originalEvent: { target } }) => {
      const isFree = !(target instanceof Element && target.matches(".mark"));
      hand.point(isFree && !this.#dragged ? this.#centre(latlng) : null);
    });
    this.map.on("mouseout", () => hand.point(null));
    this.map.on("zoom", () => this.#sizeRings());
  }

  /** The scan's width on the screen, in pixels. */
  get width() {
    return this.tiles.size[0] * 2 ** this.map.getZoom();
  }

  fit() {
    this.map.setMinZoom(-20).fitBounds(this.bounds, { animate: false, padding: [12, 12] });
    this.map.setMinZoom(this.map.getZoom());
  }

  /** @param {number} by @param {Centre | null} about */
  zoom(by, about) {
    const place = about ? this.#place(about) : this.map.getCenter();
    this.map.setZoomAround(place, this.map.getZoom() + by);
  }

  /** @param {Centre} centre */
  reveal(centre) {
    this.map.panInside(this.#place(centre), { padding: [12, 12], animate: false });
  }

  /** @param {Mark[]} marks @param {number} ledShare An LED's width, as a share of the scan's */
  showMarks(marks, ledShare) {
    for (const spare of this.#markers.splice(marks.length)) spare.remove();
    marks.forEach(({ centre, label, kinds }, index) => {
      const marker = (this.#markers[index] ??= this.#draggable(index));
      const element = /** @type {HTMLElement} */ (marker.getElement());
      if (marker !== this.#dragged) marker.setLatLng(this.#place(centre));
      element.dataset.label = label;
      for (const kind of ["start", "filled", "chosen", "crowded"]) {
        element.classList.toggle(`is-${kind}`, kinds.includes(kind));
      }
    });
    this.#ledShare = ledShare;
    this.#sizeRings();
    this.#thread();
  }

  /** Where a click would put a mark. @param {Centre | null} centre @param {string} label @param {Centre[]} way */
  showAim(centre, label, way) {
    const element = /** @type {HTMLElement} */ (this.aim.getElement());
    [element.hidden, element.dataset.label] = [!centre, label];
    if (centre) this.aim.setLatLng(this.#place(centre));
    this.reach.setLatLngs(way.map((each) => this.#place(each)));
  }

  /** @param {Centre} centre */
  showCrosshair(centre) {
    this.crosshair.setLatLng(this.#place(centre));
  }

  /** @param {Centre} centre */
  #place([x, y]) {
    return L.latLng(-y * this.tiles.size[1], x * this.tiles.size[0]);
  }

  /** @param {L.LatLng} place @returns {Centre} */
  #centre({ lat, lng }) {
    return [lng / this.tiles.size[0], -lat / this.tiles.size[1]];
  }

  /** @param {string} className @param {number} side @param {boolean} draggable */
  #marker(className, side, draggable) {
    const icon = L.divIcon({ className, iconSize: [side, side] });
    const options = { icon, draggable, interactive: draggable, keyboard: false };
    return L.marker([0, 0], options).addTo(this.map);
  }

  /** @param {number} index */
  #draggable(index) {
    const marker = this.#marker("mark", GRIP, true);
    marker.on("click", () => this.hand.choose(index));
    marker.on("dragstart", () => (this.#dragged = marker));
    marker.on("drag", () => this.#thread());
    return marker.on("dragend", () => {
      this.#dragged = null;
      this.hand.move(index, this.#centre(marker.getLatLng()));
    });
  }

  #thread() {
    for (const line of this.threads) line.setLatLngs(this.#markers.map((each) => each.getLatLng()));
  }

  #sizeRings() {
    const across = Math.max(SMALLEST_RING, this.#ledShare * this.width);
    this.map.getContainer().style.setProperty("--led", `${across}px`);
  }

  /** Not L.TileLayer, which blanks a tile with a data: address that the page's policy forbids. */
  #tileLayer() {
    const { edition, halvings, side } = this.tiles;
    class Layer extends L.GridLayer {
      /** The old tiles stay until the new ones have come, so that a zoom never flashes. */
      getEvents() {
        const events = super.getEvents?.() ?? {};
        delete events.viewprereset;
        return events;
      }

      /** @param {L.Coords} coords @param {L.DoneCallback} done */
      createTile({ x, y, z }, done) {
        const tile = Object.assign(new Image(), { alt: "" });
        tile.onload = tile.onerror = () => done(undefined, tile);
        tile.src = `/board/tiles/${edition}/${-z}/${x}/${y}`;
        return tile;
      }
    }
    const zooms = { minZoom: -20, minNativeZoom: -halvings, maxNativeZoom: 0 };
    return new Layer({ ...zooms, tileSize: side, bounds: this.bounds });
  }
}
