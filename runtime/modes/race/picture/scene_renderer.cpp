#include "runtime/modes/race/picture/scene_renderer.h"

#include "runtime/gl/renderer.h"
#include "runtime/modes/race/picture/quality.h"
#include "runtime/modes/race/picture/shaders.h"
#include "runtime/modes/race/picture/textures.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLTexture>

namespace triptych::race {
namespace {

QVector3D toGl(glm::vec3 value) {
    return {value.x, value.y, value.z};
}

QVector3D toGl(Vec3 value) {
    return toGl(glm::vec3(value));
}

QVector2D toGl(Vec2 value) {
    return QVector2D(QPointF(value.x, value.y));
}

QMatrix4x4 clipMatrix(const View& view) {
    const Eye eye = view.eye();
    QMatrix4x4 matrix;
    matrix.perspective(static_cast<float>(2 * std::atan(0.5 / Eye::focalLength) / degree),
                       static_cast<float>(view.size.x / view.size.y),
                       static_cast<float>(std::max(Eye::nearest, 0.1 * eye.at.y)), 1e5F);
    matrix.lookAt(QVector3D(), toGl(eye.forward), toGl(eye.up));
    matrix.translate(-toGl(eye.at));
    return matrix;
}

/// Ripples are the same patch again, so many times smaller, and quicker by the root of that. Under a long swell they
/// stay small, or the water around the boat would be smooth.
double rippleRatio(const Sea& sea) {
    return std::max(4.3, sea.patchLength / 75);
}

/// A shader and the buffers that it reads.
struct Pass {
    QOpenGLShaderProgram program;
    QOpenGLVertexArrayObject layout;

    Pass(const char* vertex, const char* fragment, bool extra = false) {
        const QByteArray head = QByteArray("#version 330 core\n#define EXTRA ") + (extra ? "1" : "0") + shaders::common;
        program.addCacheableShaderFromSourceCode(QOpenGLShader::Vertex, head + vertex);
        program.addCacheableShaderFromSourceCode(QOpenGLShader::Fragment, head + fragment);
        program.link();
        layout.create();
    }
    void set(const char* name, double value) { program.setUniformValue(name, static_cast<float>(value)); }
    void attribute(int location, GLenum type, std::size_t offset, int size, std::size_t stride) {
        program.enableAttributeArray(location);
        program.setAttributeBuffer(location, type, static_cast<int>(offset), size, static_cast<int>(stride));
    }
};

/// A pass with and without its extra part, each compiled when it is first used.
struct Variants {
    const char* vertex;
    const char* fragment;
    std::array<std::unique_ptr<Pass>, 2> passes{};

    Pass& with(bool extra) {
        std::unique_ptr<Pass>& pass = passes[extra ? 1 : 0];
        if (!pass)
            pass = std::make_unique<Pass>(vertex, fragment, extra);
        return *pass;
    }
};

template <class Item>
void upload(QOpenGLBuffer& buffer, const std::vector<Item>& items) {
    if (!buffer.isCreated())
        buffer.create();
    buffer.bind();
    buffer.allocate(items.data(), static_cast<int>(std::span(items).size_bytes()));
}

class SceneRenderer : private QOpenGLExtraFunctions {
public:
    SceneRenderer() { initializeOpenGLFunctions(); }

    void draw(const Scene& scene) {
        const IVec2 pixels = roundToInt(scene.view.size * scene.view.pixelRatio);
        const Detail detail = detailOf(chosenQuality(), openGLIsSoftware(), static_cast<double>(pixels.x) * pixels.y);
        const IVec2 size = glm::max(IVec2(1), roundToInt(Vec2(pixels) * detail.resolution));
        // In the editor, most frames change only what is drawn over the scene.
        if (Contents now{scene.view.camera, pixels, detail, scene.weather, scene.seaPhase, scene.land,
                         scene.things.vertices};
            now != drawn_) {
            render(scene, detail, size);
            drawn_ = std::move(now);
        }
        QOpenGLFramebufferObject::blitFramebuffer(nullptr, toQt(IRect{IVec2(0), pixels}), target_.get(),
                                                  toQt(IRect{IVec2(0), size}), GL_COLOR_BUFFER_BIT,
                                                  size == pixels ? GL_NEAREST : GL_LINEAR);
        QOpenGLFramebufferObject::bindDefault();
        glViewport(0, 0, pixels.x, pixels.y);
    }

    void rehearse(const Scene& scene) {
        if (!target_)
            draw(scene);

        glClear(GL_COLOR_BUFFER_BIT);
    }

private:
    enum Unit : unsigned { Noise, Swell, Ripples, UnitCount };
    /// All that the picture depends on.
    using Contents =
        std::tuple<Camera, IVec2, Detail, SeaSettings, double, std::shared_ptr<const Mesh>, std::vector<Mesh::Vertex>>;

    void render(const Scene& scene, const Detail& detail, IVec2 size) {
        if (!target_ || fromQt(target_->size()) != size || samples_ != detail.samples) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::Depth);
            format.setSamples(samples_ = detail.samples);
            target_ = std::make_unique<QOpenGLFramebufferObject>(size.x, size.y, format);
        }
        light_ = lightOf(scene.weather);
        fillTextures(scene, detail);
        target_->bind();
        glViewport(0, 0, size.x, size.y);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        drawWater(scene, detail);
        drawSky(scene);
        drawDecals(scene);
        drawSolids(scene);
        glDisable(GL_DEPTH_TEST);
    }

    void fill(Unit unit, Texels texels) {
        QOpenGLTexture& texture = textures_[unit];
        if (!texture.isStorageAllocated()) {
            texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
            texture.setSize(texels.side, texels.side);
            texture.setMipLevels(texture.maximumMipLevels());
            texture.allocateStorage();
            texture.setAutoMipMapGenerationEnabled(false);
            texture.setMagnificationFilter(QOpenGLTexture::Linear);
            if (!openGLIsSoftware())
                texture.setMaximumAnisotropy(8);
        }
        // Software OpenGL would stop and wait for its threads at each level that it made itself.
        for (int level = 0; texels.side > 0; texels = halved(texels))
            texture.setData(level++, QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, texels.values.data());
    }

    void fillTextures(const Scene& scene, const Detail& detail) {
        if (!textures_[Noise].isStorageAllocated())
            fill(Noise, noiseTexels());
        if (std::exchange(filledPhase_, scene.seaPhase) != scene.seaPhase) {
            fill(Swell, slopesOf(Surface(scene.sea, scene.seaPhase)));
            fill(Ripples, slopesOf(Surface(scene.sea, scene.seaPhase * std::sqrt(rippleRatio(scene.sea)))));
        }
        for (const Unit unit : {Ripples, Swell, Noise}) {
            textures_[unit].setMinificationFilter(detail.fine ? QOpenGLTexture::LinearMipMapLinear
                                                              : QOpenGLTexture::LinearMipMapNearest);
            // At a grazing angle, mipmaps alone would blur away the glitter.
            textures_[unit].setLevelofDetailBias(openGLIsSoftware() && unit != Noise ? -0.9F : 0);
            textures_[unit].bind(unit);
        }
    }

    void begin(Pass& pass, const Scene& scene) const {
        pass.program.bind();
        pass.layout.bind();
        pass.program.setUniformValue("toClip", clipMatrix(scene.view));
        using Named = std::pair<const char*, glm::vec3>;
        for (const auto& [name, value] :
             {Named{"eye", scene.view.eye().at}, Named{"toSun", light_.toSun}, Named{"sun", light_.sun},
              Named{"ambient", light_.ambient}, Named{"zenith", light_.zenith}, Named{"horizon", light_.horizon},
              Named{"glow", light_.glow}})
            pass.program.setUniformValue(name, toGl(value));
        pass.set("haze", light_.haze);
    }

    void drawWater(const Scene& scene, const Detail& detail) {
        Pass& pass = water_.with(detail.fine);
        begin(pass, scene);
        const Sea& sea = scene.sea;
        const double perMetre = texelRange * 2 * pi * waves::wavelengths / sea.patchLength;
        pass.program.setUniformValue("swell", static_cast<int>(Swell));
        pass.program.setUniformValue("ripples", static_cast<int>(Ripples));
        pass.program.setUniformValue("firstAxis", toGl(sea.layers[0].axis));
        pass.program.setUniformValue("secondAxis", toGl(sea.layers[1].axis));
        pass.program.setUniformValue("secondOffset", toGl(sea.layers[1].offset));
        pass.set("patchLength", sea.patchLength);
        pass.set("rippleLength", sea.patchLength / rippleRatio(sea));
        pass.set("swellSlope", sea.heightScale * perMetre);
        pass.set("squeeze", sea.chopScale * perMetre);
        pass.set("rippleSlope",
                 (0.2 + 0.045 * std::min(scene.weather.wind, 12.0)) * std::min(1.0, 0.3 + scene.weather.waves));
        upload(stream_, waterGrid(scene, detail.grid));
        pass.attribute(0, GL_FLOAT, 0, 3, sizeof(WaterVertex));
        pass.attribute(1, GL_FLOAT, offsetof(WaterVertex, rest), 2, sizeof(WaterVertex));
        const IRect cells{IVec2(0), detail.grid - 1};
        if (std::exchange(indexedGrid_, detail.grid) != detail.grid) {
            std::vector<GLushort> indices;
            cells.forEach([&](IVec2 cell) {
                for (const IVec2 corner :
                     {IVec2(0, 0), IVec2(1, 0), IVec2(1, 1), IVec2(0, 0), IVec2(1, 1), IVec2(0, 1)})
                    indices.push_back(static_cast<GLushort>((cell.y + corner.y) * detail.grid.x + cell.x + corner.x));
            });
            upload(indices_, indices);
        }
        indices_.bind();
        glDrawElements(GL_TRIANGLES, 6 * cells.max.x * cells.max.y, GL_UNSIGNED_SHORT, nullptr);
    }

    void drawSky(const Scene& scene) {
        Pass& pass = sky_.with(light_.stars > 0);
        begin(pass, scene);
        const Eye eye = scene.view.eye();
        const double halfHeight = 0.5 / Eye::focalLength;
        pass.program.setUniformValue("right", toGl(eye.right * (halfHeight * scene.view.size.x / scene.view.size.y)));
        pass.program.setUniformValue("up", toGl(eye.up * halfHeight));
        pass.program.setUniformValue("forward", toGl(eye.forward));
        pass.program.setUniformValue("drift", toGl(scene.sea.layers[0].axis * (scene.seaPhase * 0.6)));
        pass.set("cloudCover", light_.cloudCover);
        pass.set("stars", light_.stars);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    /// With no depth test, since they follow the waves less closely than the water does. Solids then cover them.
    void drawDecals(const Scene& scene) {
        begin(decal_, scene);
        upload(stream_, scene.decals);
        decal_.attribute(0, GL_FLOAT, 0, 3, sizeof(DecalVertex));
        decal_.attribute(1, GL_FLOAT, offsetof(DecalVertex, shallow), 3, sizeof(DecalVertex));
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDrawArrays(GL_TRIANGLES, 0, countOf(scene.decals));
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
    }

    void drawSolids(const Scene& scene) {
        begin(solid_, scene);
        if (std::exchange(uploadedLand_, scene.land) != scene.land)
            upload(land_, scene.land->vertices);
        upload(stream_, scene.things.vertices);
        glEnable(GL_CULL_FACE);
        for (const auto& [buffer, mesh] : {std::pair(&stream_, &scene.things), std::pair(&land_, scene.land.get())}) {
            buffer->bind();
            solid_.attribute(0, GL_FLOAT, 0, 3, sizeof(Mesh::Vertex));
            solid_.attribute(1, GL_FLOAT, offsetof(Mesh::Vertex, normal), 3, sizeof(Mesh::Vertex));
            solid_.attribute(2, GL_UNSIGNED_BYTE, offsetof(Mesh::Vertex, colour), 4, sizeof(Mesh::Vertex));
            glDrawArrays(GL_TRIANGLES, 0, countOf(mesh->vertices));
        }
        glDisable(GL_CULL_FACE);
    }

    Variants water_{shaders::waterVertex, shaders::waterFragment};
    Variants sky_{shaders::skyVertex, shaders::skyFragment};
    Pass decal_{shaders::decalVertex, shaders::decalFragment};
    Pass solid_{shaders::solidVertex, shaders::solidFragment};
    std::array<QOpenGLTexture, UnitCount> textures_{QOpenGLTexture(QOpenGLTexture::Target2D),
                                                    QOpenGLTexture(QOpenGLTexture::Target2D),
                                                    QOpenGLTexture(QOpenGLTexture::Target2D)};
    QOpenGLBuffer stream_;
    QOpenGLBuffer land_;
    QOpenGLBuffer indices_{QOpenGLBuffer::IndexBuffer};
    std::unique_ptr<QOpenGLFramebufferObject> target_;
    std::shared_ptr<const Mesh> uploadedLand_;
    std::optional<Contents> drawn_;
    std::optional<double> filledPhase_;
    IVec2 indexedGrid_{0};
    int samples_ = 0;
    Light light_{};
};

SceneRenderer& rendererIn(std::any& kept) {
    using Kept = std::shared_ptr<SceneRenderer>;
    if (!std::any_cast<Kept>(&kept))
        kept = std::make_shared<SceneRenderer>();
    return *std::any_cast<Kept>(kept);
}

} // namespace

Backdrop backdropOf(Scene scene) {
    return [scene = std::move(scene)](std::any& kept) { rendererIn(kept).draw(scene); };
}

Backdrop rehearsalOf(Scene scene) {
    return [scene = std::move(scene)](std::any& kept) { rendererIn(kept).rehearse(scene); };
}

} // namespace triptych::race
