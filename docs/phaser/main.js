// Walks through an isometric level that `triptych export LEVEL export` has written. Open index.html?level=NAME.
const folder = "export/";
const name = new URLSearchParams(location.search).get("level") ?? "level";
const read = async (file) => (await fetch(folder + encodeURIComponent(file))).json();
const data = await read(`${name}.data.json`);
const level = await read(data.level);
const { cellWidth, cellHeight, elevationStep, background } = level.look;
const byId = (list, id) => list.find((item) => item.id === id);
const at = (grid, x, y) => grid?.[Math.floor(y)]?.[Math.floor(x)] ?? 0;

// A thing covers what is behind it and what is under it. One that stands also covers the flat ground before its feet.
const [lying, standing] = [0, 1.25];
function put(sprite, x, y, z, stance) {
  sprite.setPosition(((x - y) * cellWidth) / 2, ((x + y) * cellHeight) / 2 - z * elevationStep);
  return sprite.setDepth(Math.floor(x) + Math.floor(y) + z / 2 + stance);
}

class Walk extends Phaser.Scene {
  preload() {
    const images = level.tilesets.flatMap((set) => [set.image, ...(set.tiles ?? []).map((tile) => tile.image)]);
    for (const image of [...images, level.costume.image].filter(Boolean)) this.load.image(image, folder + image);
  }

  /** A part of an image. */
  cut(image, x, y, width, height) {
    this.textures.get(image).add(`${x} ${y}`, 0, x, y, width, height);
    return this.add.image(0, 0, image, `${x} ${y}`);
  }

  tile({ tileset, flipX, flipY }, [column, row]) {
    const { image, tiles, tileSize: [width, height], margin, spacing, anchor, scale = 1 } = byId(level.tilesets, tileset);
    const sprite = image
      ? this.cut(image, margin + column * (width + spacing), margin + row * (height + spacing), width, height)
      : this.add.image(0, 0, tiles.find(({ place }) => place[0] === column && place[1] === row).image);
    return sprite.setDisplayOrigin(anchor[0], anchor[1] + sprite.height - height).setScale(scale).setFlip(flipX, flipY);
  }

  drawCell(x, y) {
    const top = at(level.elevation, x, y);
    const draw = (number, z, order, place = level.tiles[number - 1].place) =>
      put(this.tile(level.tiles[number - 1], place), x + 0.5, y + 0.5, z, lying + order / 1000);
    const ground = at(level.ground, x, y);
    if (ground) {
      const { cliff } = data.tiles[ground - 1];
      for (let z = 1; z <= top; z++) draw(ground, z, 0, cliff[Math.min(top - z, cliff.length - 1)]);
      draw(ground, top, 1);
    }
    level.layers?.forEach((layer, index) => {
      const number = at(layer.tiles, x, y);
      if (number && layer.visible) draw(number, layer.followsGround ? top : layer.height, 2 + index);
    });
  }

  create() {
    for (let y = 0; y < level.height; y++) for (let x = 0; x < level.width; x++) this.drawCell(x, y);
    this.place = { x: 0.5, y: 0.5 };
    for (const { type: id, position: [x, y] } of level.objects ?? []) {
      const type = byId(level.objectTypes, id);
      if (type.role === "start") this.place = { x, y };
      else if (type.tileset) put(this.tile(type, type.place), x, y, at(level.elevation, x, y), standing);
    }
    const { image, directions, restFrames, walkFrames, airFrames, feet, scale } = level.costume;
    const sheet = this.textures.get(image).getSourceImage();
    const width = sheet.width / (restFrames + walkFrames + airFrames);
    const height = sheet.height / { one: 1, two: 2, four: 4, eight: 8 }[directions];
    this.hero = this.cut(image, 0, 0, width, height).setDisplayOrigin(width / 2, height - feet).setScale(scale);
    this.keys = this.input.keyboard.createCursorKeys();
    this.cameras.main.startFollow(this.hero, true);
  }

  moveTo(x, y) {
    const ground = at(level.ground, x, y);
    const rise = at(level.elevation, x, y) - at(level.elevation, this.place.x, this.place.y);
    if (ground && !["deep", "solid"].includes(data.tiles[ground - 1].footing) && rise <= level.player.stepHeight)
      this.place = { x, y };
  }

  update(time, milliseconds) {
    const across = this.keys.right.isDown - this.keys.left.isDown;
    const down = this.keys.down.isDown - this.keys.up.isDown;
    const stride = (level.player.speed * Math.min(milliseconds, 50)) / 1000 / (Math.hypot(down + across, down - across) || 1);
    this.moveTo(this.place.x + (down + across) * stride, this.place.y);
    this.moveTo(this.place.x, this.place.y + (down - across) * stride);
    const { x, y } = this.place;
    put(this.hero, x, y, at(level.elevation, x, y), standing);
  }
}

window.game = new Phaser.Game({ width: 960, height: 540, backgroundColor: background, pixelArt: true, scene: Walk });
