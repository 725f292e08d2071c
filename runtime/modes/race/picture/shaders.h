#pragma once

// Colours are mixed as they are shown, with no gamma, which software OpenGL could not afford.

namespace triptych::race::shaders {

/// Comes before each of the others. EXTRA switches a part on or off, since software OpenGL pays for both ways of an if.
inline constexpr const char* common = R"(
uniform mat4 toClip;
uniform vec3 eye, toSun, sun, ambient, zenith, horizon, glow;
uniform float haze;
uniform vec2 drift;
uniform sampler2D noise;

vec2 turned(vec2 way, vec2 axis) { return axis * way.x + vec2(-axis.y, axis.x) * way.y; }
vec2 relative(vec2 way, vec2 axis) { return vec2(dot(way, axis), axis.x * way.y - axis.y * way.x); }
float squared(float value) { return value * value; }

vec3 skyAlong(vec3 way) {
    float low = 1.0 - clamp(way.y, 0.0, 1.0);
    float sunward = squared(squared(max(dot(way, toSun), 0.0)));
    return mix(zenith, horizon, squared(squared(low)) * low) + glow * squared(sunward);
}
// Seen from above there is less air in the way, which keeps the editor's view clear.
float hazeAt(vec3 ray) {
    float depth = length(ray) * haze / (1.0 + eye.y * 0.012);
    return 1.0 - 1.0 / (1.0 + depth * (1.0 + depth));
}
vec3 foamColour() { return min(vec3(1.0), ambient * 1.15 + sun * 0.55); }
)";

inline constexpr const char* skyVertex = R"(
uniform vec3 right, up, forward;
out vec3 ray;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = forward + right * corner.x + up * corner.y;
    gl_Position = vec4(corner, 1.0, 1.0);
})";

inline constexpr const char* skyFragment = R"(
uniform float cloudCover, stars;
in vec3 ray;
out vec4 result;
void main() {
    vec3 way = normalize(ray);
    vec3 colour = skyAlong(way);
    colour += (sun * 2.0 + glow) * smoothstep(0.9993, 0.9996, dot(way, toSun));
#if EXTRA
    vec3 cell = floor(way * 260.0);
    float luck = fract(sin(dot(cell, vec3(12.99, 78.23, 37.72))) * 43758.5);
    colour += stars * step(0.994, luck) * smoothstep(0.5, 0.1, length(way * 260.0 - cell - 0.5)) * min(1.0, way.y * 8.0);
#endif
    float density = texture(noise, way.xz / (abs(way.y) + 0.14) * 0.085 - drift * 0.0005).r + cloudCover - 1.0;
    vec3 cloud = mix(ambient * 0.85 + sun * 0.62 + glow * 0.4, ambient * 0.8 + horizon * 0.25, smoothstep(0.02, 0.4, density));
    result = vec4(mix(colour, cloud, smoothstep(0.0, 0.16, density) * smoothstep(0.0, 0.12, way.y) * 0.92), 1.0);
})";

inline constexpr const char* waterVertex = R"(
layout(location = 0) in vec3 place;
layout(location = 1) in vec2 rest;
uniform vec2 firstAxis, secondAxis, secondOffset;
uniform float patchLength, rippleLength;
out vec3 ray, mist;
out vec4 swellAt, rippleAt;
out vec2 laceAt;
void main() {
    vec4 along = vec4(relative(rest, firstAxis), relative(rest, secondAxis));
    swellAt = along / patchLength + vec4(0.0, 0.0, secondOffset) + 0.5 / 128.0;
    rippleAt = along.zwxy / (rippleLength * (EXTRA == 1 ? vec4(1.0, 1.0, 0.31, 0.31) : vec4(0.55)));
    laceAt = rest / 17.0;
    ray = place - eye;
    mist = skyAlong(normalize(ray) * vec3(1.0, 0.0, 1.0));
    gl_Position = toClip * vec4(place, 1.0);
})";

inline constexpr const char* waterFragment = R"(
uniform sampler2D swell, ripples;
uniform vec2 firstAxis, secondAxis;
uniform float swellSlope, rippleSlope, squeeze;
in vec3 ray, mist;
in vec4 swellAt, rippleAt;
in vec2 laceAt;
out vec4 result;
void main() {
    vec4 first = texture(swell, swellAt.xy) - 0.5;
    vec4 second = texture(swell, swellAt.zw) - 0.5;
    vec4 ripple = texture(ripples, rippleAt.xy) - 0.5;
#if EXTRA
    vec4 fine = texture(ripples, rippleAt.zw) - 0.5;
    float lace = texture(noise, laceAt).g;
#else
    vec4 fine = vec4(0.0);
    float lace = 0.5 - ripple.z * 1.6;
#endif
    // The Jacobian of the sideways motion: below 1 where water crowds into a crest.
    float jacobian = 1.0 + (first.z + second.z) * squeeze;
    vec2 slope = turned(first.xy * swellSlope + fine.xy * rippleSlope, firstAxis) +
                 turned(second.xy * swellSlope + ripple.xy * rippleSlope, secondAxis);
    vec3 normal = normalize(vec3(-slope.x, max(jacobian, 0.5), -slope.y));
    vec3 way = normalize(ray);
    float facing = max(-dot(way, normal), 0.0);
    vec3 mirrored = way + 2.0 * facing * normal;
    // Far off, only the faces of waves that lean toward us are seen, and they mirror a higher, darker sky.
    vec3 sky = skyAlong(vec3(mirrored.x, abs(mirrored.y) + 0.07, mirrored.z));
    float fresnel = 0.03 + 0.72 * squared(squared(1.0 - facing)) * (1.0 - facing);

    float crest = clamp(0.35 + (first.w + second.w) * 1.5 * min(1.0, swellSlope * 3.0), 0.0, 1.0);
    vec3 body = mix(vec3(0.015, 0.16, 0.31), vec3(0.03, 0.38, 0.46), squared(crest));
    vec3 colour = mix(body * (ambient + sun * max(dot(normal, toSun), 0.0) * 0.85), sky, fresnel);
    float glint = clamp(1.0 - (1.0 - dot(mirrored, toSun)) * 22.0, 0.0, 1.0);
    float sparkle = squared(squared(squared(squared(glint))));
    colour += sun * (0.1 * squared(glint) + 1.7 * squared(sparkle));

    colour = mix(colour, foamColour(), 0.85 * smoothstep(0.0, 0.45, min((0.8 - jacobian) * 3.2, 0.6) + lace - 0.85));
    result = vec4(mix(colour, mist, 0.8 * hazeAt(ray)), 1.0);
})";

inline constexpr const char* decalVertex = R"(
layout(location = 0) in vec3 place;
layout(location = 1) in vec3 amounts;
out vec4 kinds;
out vec2 laceAt;
void main() {
    kinds = vec4(amounts, 1.0 - hazeAt(place - eye));
    laceAt = place.xz / 8.0;
    gl_Position = toClip * vec4(place, 1.0);
})";

inline constexpr const char* decalFragment = R"(
in vec4 kinds; // shallow, foam, shadow, clear air
in vec2 laceAt;
out vec4 result;
void main() {
    vec3 bottom = mix(vec3(0.06, 0.55, 0.6), vec3(0.42, 0.8, 0.7), squared(kinds.x)) * (ambient + sun * 0.6);
    vec4 colour = vec4(bottom, 1.0) * (0.72 * kinds.x);
    colour = mix(colour, vec4(0.0, 0.03, 0.07, 1.0), 0.5 * kinds.z);
    colour = mix(colour, vec4(vec3(0.3, 0.68, 0.72) * foamColour(), 1.0), 0.3 * min(kinds.y, 1.0));
    float foam = smoothstep(0.0, 0.4, kinds.y * 0.85 + texture(noise, laceAt).g - 0.85) * min(1.0, 5.0 * kinds.y);
    result = mix(colour, vec4(foamColour(), 1.0), 0.92 * foam) * kinds.w;
})";

inline constexpr const char* solidVertex = R"(
layout(location = 0) in vec3 place;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;
out vec3 colour;
void main() {
    vec3 light = ambient * (0.88 + 0.2 * normal.y) + sun * max(dot(normal, toSun), 0.0) * 0.85;
    vec3 ray = place - eye;
    colour = mix(paint.rgb * mix(vec3(1.0), light, paint.a), skyAlong(normalize(vec3(ray.x, 0.001, ray.z))), hazeAt(ray));
    gl_Position = toClip * vec4(place, 1.0);
})";

inline constexpr const char* solidFragment = R"(
in vec3 colour;
out vec4 result;
void main() {
    result = vec4(colour, 1.0);
})";

} // namespace triptych::race::shaders
