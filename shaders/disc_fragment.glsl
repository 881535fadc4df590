#version 120

varying vec3 place; // x and y from the centre, and the radius, in pixels
varying vec4 paint;

void main()
{
    // The edge fades over one pixel, as the rim of the legacy triangle fan does.
    float cover = clamp(place.z + 0.5 - length(place.xy), 0.0, 1.0);
    gl_FragColor = vec4(paint.rgb, paint.a * cover);
}
