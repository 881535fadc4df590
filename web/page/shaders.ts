// The renderer's three programs, in GLSL. Positions are in pixels from the top left.

export interface Shaders {
  vertex: string;
  fragment: string;
}

const START = `#version 300 es
precision highp float;
uniform vec2 size; // of the picture
`;

const PLACE = `
vec4 place(vec2 pixel) { return vec4((2.0 * pixel / size - 1.0) * vec2(1, -1), 0, 1); }
// The corners of a square, from -1 to 1, for a strip of two triangles.
vec2 corner() { return vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0; }
`;

/** Triangles, which for letters are cut to shape by the font's atlas. */
export const TRIANGLE_SHADERS: Shaders = {
  vertex: `${START}${PLACE}
    layout(location = 0) in vec4 point; // x, y, and its place in the atlas
    layout(location = 1) in vec4 color;
    out vec2 inAtlas;
    out vec4 paint;
    void main() {
      gl_Position = place(point.xy);
      inAtlas = point.zw;
      paint = color;
    }`,
  fragment: `${START}
    uniform sampler2D image;
    uniform bool isText;
    in vec2 inAtlas;
    in vec4 paint;
    out vec4 pixel;
    void main() {
      // The atlas is a square, of which the texture holds only the rows that are in use.
      vec2 held = vec2(textureSize(image, 0));
      float cover = isText ? texture(image, inAtlas * vec2(1, held.x / held.y)).r : 1.0;
      pixel = vec4(paint.rgb, paint.a * cover);
    }`,
};

/** Each disc is a square that covers it. Its edge fades over one pixel, as a triangle fan's does. */
export const DISC_SHADERS: Shaders = {
  vertex: `${START}${PLACE}
    layout(location = 0) in vec3 disc; // its centre and its radius
    layout(location = 1) in vec4 color;
    flat out vec3 circle;
    flat out vec4 paint;
    void main() {
      gl_Position = place(clamp(disc.xy + corner() * (disc.z + 1.0), vec2(0), size));
      circle = vec3(disc.x, size.y - disc.y, disc.z); // gl_FragCoord counts from the bottom
      paint = color;
    }`,
  fragment: `${START}
    flat in vec3 circle;
    flat in vec4 paint;
    out vec4 pixel;
    void main() {
      float cover = clamp(circle.z + 0.5 - distance(gl_FragCoord.xy, circle.xy), 0.0, 1.0);
      pixel = vec4(paint.rgb, paint.a * cover);
    }`,
};

/** The image of a crowd's light, which may leave out the dark sides of the picture. */
export const LIGHT_SHADERS: Shaders = {
  vertex: `${START}${PLACE}
    void main() { gl_Position = vec4(corner(), 0, 1); }`,
  fragment: `${START}
    uniform sampler2D image;
    uniform float zoom;
    uniform vec2 columns; // the first, and how many
    out vec4 pixel;
    void main() {
      vec2 at = vec2(gl_FragCoord.x - columns.x, size.y - gl_FragCoord.y);
      if (at.x < 0.0 || at.x > columns.y) discard;
      pixel = texture(image, at / zoom / vec2(textureSize(image, 0)));
    }`,
};
