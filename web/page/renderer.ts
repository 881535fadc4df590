// From a canvas's shapes to WebGL, as render/renderer.c does for OpenGL. It draws what it is given,
// and knows nothing of what that shows.
import type { Bytes, PictureHeader } from "./protocol";
import { DISC_SHADERS, LIGHT_SHADERS, type Shaders, TRIANGLE_SHADERS } from "./shaders";

/** The arrays are those of draw/canvas.h, byte for byte. */
export interface Picture extends PictureHeader {
  shapes: Bytes;
  vertices: Bytes;
  discs: Bytes;
  light: Bytes;
  atlas: Bytes;
}

const [TRIANGLES, GLYPHS, DISCS] = [0, 1, 2];
const SHAPE_SIZE = 12;
const VERTEX_SIZE = 20;
const DISC_SIZE = 16;
const ATLAS_SIDE = 2048;

type GL = WebGL2RenderingContext;

function buildProgram(gl: GL, shaders: Shaders): WebGLProgram {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, shaders.vertex],
    [gl.FRAGMENT_SHADER, shaders.fragment],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) continue; // the context is lost, and all will be built again
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function newTexture(gl: GL): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** All that lives in one context, and is lost with it. */
class Drawing {
  private readonly programs;
  private readonly vertexBuffer;
  private readonly discBuffer;
  private readonly atlasTexture;
  private readonly lightTexture;
  private uploadedAtlas?: Bytes;

  constructor(private readonly gl: GL) {
    this.programs = {
      triangles: buildProgram(gl, TRIANGLE_SHADERS),
      discs: buildProgram(gl, DISC_SHADERS),
      light: buildProgram(gl, LIGHT_SHADERS),
    };
    this.vertexBuffer = gl.createBuffer();
    this.discBuffer = gl.createBuffer();
    this.atlasTexture = newTexture(gl);
    this.lightTexture = newTexture(gl);
    gl.enable(gl.BLEND);
    gl.disable(gl.DITHER);
  }

  draw(picture: Picture): void {
    this.upload(picture);
    this.clear(picture);
    const shapes = new DataView(picture.shapes.buffer);
    for (let at = 0; at < shapes.byteLength; at += SHAPE_SIZE) {
      const kind = shapes.getUint32(at, true);
      const first = shapes.getUint32(at + 4, true);
      const count = shapes.getUint32(at + 8, true);
      if (kind === TRIANGLES || kind === GLYPHS) this.drawTriangles(first, count, kind === GLYPHS);
      else if (kind === DISCS) this.drawDiscs(first, count);
      else this.drawLight(picture);
    }
  }

  private upload({ vertices, discs, atlas }: Picture): void {
    const gl = this.gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.vertexBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.discBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, discs, gl.STREAM_DRAW);
    gl.bindTexture(gl.TEXTURE_2D, this.atlasTexture);
    if (atlas === this.uploadedAtlas) return;
    const rows = atlas.length / ATLAS_SIDE;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, ATLAS_SIDE, rows, 0, gl.RED, gl.UNSIGNED_BYTE, atlas);
    this.uploadedAtlas = atlas;
  }

  private clear({ width, height, background }: Picture): void {
    const gl = this.gl;
    for (const program of Object.values(this.programs)) {
      gl.useProgram(program);
      gl.uniform2f(gl.getUniformLocation(program, "size"), width, height);
    }
    const channel = (shift: number): number => ((background >> shift) & 255) / 255;
    gl.viewport(0, 0, width, height);
    gl.clearColor(channel(16), channel(8), channel(0), 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** A vertex and a disc are both some floats, and then four bytes of colour. */
  private readFrom(buffer: WebGLBuffer, size: number, first: number, perInstance: number): void {
    const gl = this.gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.vertexAttribPointer(0, size / 4 - 1, gl.FLOAT, false, size, first * size);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, size, (first + 1) * size - 4);
    for (const attribute of [0, 1]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, perInstance);
    }
  }

  private drawTriangles(first: number, count: number, isText: boolean): void {
    const gl = this.gl;
    gl.useProgram(this.programs.triangles);
    gl.uniform1i(gl.getUniformLocation(this.programs.triangles, "isText"), Number(isText));
    this.readFrom(this.vertexBuffer, VERTEX_SIZE, 0, 0);
    gl.drawArrays(gl.TRIANGLES, first, count);
  }

  private drawDiscs(first: number, count: number): void {
    this.gl.useProgram(this.programs.discs);
    this.readFrom(this.discBuffer, DISC_SIZE, first, 1);
    this.gl.drawArraysInstanced(this.gl.TRIANGLE_STRIP, 0, 4, count);
  }

  /** Light is added to what lies under it. Turned over it is ink, which multiplies. */
  private drawLight({
    light,
    lightLeft,
    lightWidth: w,
    lightHeight: h,
    lightZoom,
    lightIsInk,
  }: Picture): void {
    const gl = this.gl;
    gl.useProgram(this.programs.light);
    gl.uniform1f(gl.getUniformLocation(this.programs.light, "zoom"), lightZoom);
    gl.uniform2f(gl.getUniformLocation(this.programs.light, "columns"), lightLeft, w * lightZoom);
    gl.bindTexture(gl.TEXTURE_2D, this.lightTexture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, w, h, 0, gl.RGBA, gl.UNSIGNED_BYTE, light);
    gl.blendFunc(lightIsInk ? gl.DST_COLOR : gl.ONE, lightIsInk ? gl.ZERO : gl.ONE);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindTexture(gl.TEXTURE_2D, this.atlasTexture);
  }
}

export class Renderer {
  private readonly gl: GL;
  private drawing: Drawing;
  private last?: Picture;

  constructor(private readonly canvas: HTMLCanvasElement) {
    // The shapes smooth their own edges, so that every machine draws the same picture.
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl)
      throw new Error(
        "This browser has no WebGL 2, which the picture needs. " +
          "Switch on hardware acceleration in its settings, or try another browser.",
      );
    this.gl = gl;
    this.drawing = new Drawing(gl);
    // Refusing the event's default is how a page asks to have its context back.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.drawing = new Drawing(gl);
      if (this.last) this.draw(this.last);
    });
  }

  draw(picture: Picture): void {
    this.last = picture;
    if (this.canvas.width !== picture.width) this.canvas.width = picture.width;
    if (this.canvas.height !== picture.height) this.canvas.height = picture.height;
    this.drawing.draw(picture);
  }

  /** Draws one picture off the screen, as a PNG. */
  static async print(picture: Picture): Promise<Blob> {
    const renderer = new Renderer(document.createElement("canvas"));
    renderer.draw(picture);
    const { drawingBufferWidth, drawingBufferHeight } = renderer.gl;
    const png = await new Promise<Blob | null>((resolve) => renderer.canvas.toBlob(resolve));
    // A page may hold only a few contexts, and the oldest would be the one to go.
    renderer.gl.getExtension("WEBGL_lose_context")?.loseContext();
    if (!png || drawingBufferWidth < picture.width || drawingBufferHeight < picture.height)
      throw new Error(`This device cannot draw a picture of ${picture.width}x${picture.height}.`);
    return png;
  }
}
