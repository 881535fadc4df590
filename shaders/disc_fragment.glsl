#version 120

varying vec3 circle; // centre and radius, in pixels
varying vec4 paint;

void main()
{
    // The edge fades over one pixel, as the rim of the legacy triangle fan does.
    float cover = clamp(circle.z + 0.5 - distance(gl_FragCoord.xy, circle.xy), 0.0, 1.0);
    gl_FragColor = vec4(paint.rgb, paint.a * cover);
}
