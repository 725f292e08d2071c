#include "editor/modes/race/bake.h"

#include "runtime/modes/race/picture/land.h"
#include "runtime/sim/mode.h"

#include <QtEndian>

#include <format>

namespace triptych::race {
namespace {

template <class T>
void appendLittleEndian(std::string& out, std::initializer_list<T> values) {
    for (const T value : values) {
        const T stored = qToLittleEndian(value);
        out.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
}

/// glTF's vertex colours are linear.
float linear(std::uint8_t channel) {
    return std::pow(static_cast<float>(channel) / 255, 2.2F);
}

/// A binary glTF 2.0 file, with position, normal and colour interleaved.
std::string encodeGlb(const Mesh& mesh) {
    std::string vertices;
    glm::vec3 least(INFINITY);
    glm::vec3 most(-INFINITY);
    for (const Mesh::Vertex& vertex : mesh.vertices) {
        // A triangle with no area has no normal.
        const glm::vec3 normal = glm::length(vertex.normal) > 0.5F ? glm::normalize(vertex.normal) : glm::vec3(0, 1, 0);
        appendLittleEndian(vertices,
                           {vertex.at.x, vertex.at.y, vertex.at.z, normal.x, normal.y, normal.z,
                            linear(vertex.colour.red), linear(vertex.colour.green), linear(vertex.colour.blue)});
        least = glm::min(least, vertex.at);
        most = glm::max(most, vertex.at);
    }
    const auto listed = [](glm::vec3 point) { return std::format("[{},{},{}]", point.x, point.y, point.z); };
    const auto accessor = [&](int offset, const std::string& more = {}) {
        return std::format(R"({{"bufferView":0,"byteOffset":{},"componentType":5126,"count":{},"type":"VEC3"{}}})",
                           offset, mesh.vertices.size(), more);
    };
    std::string json = R"({"asset":{"version":"2.0","generator":"Triptych"},"scene":0,"scenes":[{"nodes":[0]}],)";
    json += vertices.empty()
                ? R"("nodes":[{"name":"Land"}]})"
                : R"("nodes":[{"name":"Land","mesh":0}],"materials":[{"pbrMetallicRoughness":{"metallicFactor":0}}],)"
                  R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"COLOR_0":2},"material":0}]}],)" +
                      std::format(R"("accessors":[{},{},{}],"buffers":[{{"byteLength":{}}}],)",
                                  accessor(0, std::format(R"(,"min":{},"max":{})", listed(least), listed(most))),
                                  accessor(12), accessor(24), vertices.size()) +
                      std::format(R"("bufferViews":[{{"buffer":0,"byteLength":{},"byteStride":36,"target":34962}}]}})",
                                  vertices.size());
    json.resize((json.size() + 3) / 4 * 4, ' ');

    std::string chunks;
    for (const auto& [kind, bytes] :
         {std::pair(std::string_view("JSON"), &json), std::pair(std::string_view("BIN\0", 4), &vertices)}) {
        if (bytes->empty())
            continue;
        appendLittleEndian(chunks, {static_cast<std::uint32_t>(bytes->size())});
        chunks.append(kind).append(*bytes);
    }
    std::string file = "glTF";
    appendLittleEndian(file, {std::uint32_t{2}, static_cast<std::uint32_t>(12 + chunks.size())});
    return file + chunks;
}

} // namespace

Node::Object bakeForGame(Level& level, ExportFolder& folder) {
    Node::Object data = level.mode().generated(level).value_or(Generated()).members;
    data.push_back({"land", {folder.addOwn("land.glb", encodeGlb(landOf(Course(asRace(level)))))}});
    return data;
}

} // namespace triptych::race
