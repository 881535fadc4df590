#version 120

// One triangle stands round each disc. Its corners know where they are from the centre.
attribute vec2 position; // pixels
attribute vec3 disc;     // x and y from the centre, and the radius
attribute vec4 color;

varying vec3 place;
varying vec4 paint;

void main()
{
    gl_Position = gl_ModelViewProjectionMatrix * vec4(position, 0.0, 1.0);
    place = disc;
    paint = color;
}
