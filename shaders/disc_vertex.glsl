#version 120

// Each disc arrives as a square that covers it: one large point, or the corners of a quad.
uniform float height; // of the picture, in pixels

attribute vec2 position; // pixels from the top left
attribute vec3 disc;     // its centre, likewise, and its radius
attribute vec4 color;

varying vec3 circle; // the same, but from the bottom left, as gl_FragCoord counts
varying vec4 paint;

void main()
{
    gl_Position = gl_ModelViewProjectionMatrix * vec4(position, 0.0, 1.0);
    gl_PointSize = 2.0 * disc.z + 1.2;
    circle = vec3(disc.x, height - disc.y, disc.z);
    paint = color;
}
