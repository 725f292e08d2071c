#include "runtime/gl/renderer.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QRegularExpression>

namespace triptych {
namespace {

constexpr const char* vertexShader = R"(#version 330 core
layout(location = 0) in vec4 placeAndTexel;
layout(location = 1) in vec4 colour;
uniform vec2 screenSize;
out vec2 texel;
out vec4 tint;
void main() {
    texel = placeAndTexel.zw;
    tint = colour;
    gl_Position = vec4((placeAndTexel.xy / screenSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

constexpr const char* fragmentShader = R"(#version 330 core
uniform sampler2D picture;
in vec2 texel;
in vec4 tint;
out vec4 result;
void main() {
    result = texture(picture, texel) * tint;
})";

} // namespace

void requestOpenGL() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

bool openGLAvailable() {
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    return shared && shared->isValid() && !shared->isOpenGLES() && shared->format().version() >= std::pair(3, 3);
}

bool openGLIsSoftware() {
    static const bool software = [] {
        QOpenGLContext* context = QOpenGLContext::currentContext();
        const QString name = reinterpret_cast<const char*>(context->functions()->glGetString(GL_RENDERER));
        return name.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software|Basic Render"));
    }();
    return software;
}

Renderer::Renderer() : blank_(1, 1, QImage::Format_ARGB32_Premultiplied) {
    initializeOpenGLFunctions();
    blank_.fill(Qt::white);
    program_.addShaderFromSourceCode(QOpenGLShader::Vertex, vertexShader);
    program_.addShaderFromSourceCode(QOpenGLShader::Fragment, fragmentShader);
    program_.link();
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    buffer_.bind();
    program_.enableAttributeArray(0);
    program_.enableAttributeArray(1);
    program_.setAttributeBuffer(0, GL_FLOAT, 0, 4, sizeof(DrawList::Vertex));
    program_.setAttributeBuffer(1, GL_UNSIGNED_BYTE, offsetof(DrawList::Vertex, premultiplied), 4,
                                sizeof(DrawList::Vertex));
}

Renderer::~Renderer() {
    for (const auto& [key, texture] : textures_)
        glDeleteTextures(1, &texture.name);
}

void Renderer::bind(const QImage& image, bool smooth) {
    const auto [entry, isNew] = textures_.try_emplace(image.cacheKey(), Texture{image});
    if (isNew)
        glGenTextures(1, &entry->second.name);
    glBindTexture(GL_TEXTURE_2D, entry->second.name);
    if (isNew) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     image.constBits());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
}

void Renderer::releaseUnusedTextures() {
    std::erase_if(textures_, [&](const auto& entry) {
        const bool unused = entry.second.image.isDetached();
        if (unused)
            glDeleteTextures(1, &entry.second.name);
        return unused;
    });
}

void Renderer::draw(const DrawList& list) {
    releaseUnusedTextures();
    const QColor background = toQt(list.background());
    glClearColor(background.redF(), background.greenF(), background.blueF(), 1);
    if (list.backdrop())
        list.backdrop()(keptByBackdrop_);
    else
        glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    program_.bind();
    program_.setUniformValue("screenSize", QSizeF(list.view().size.x, list.view().size.y));
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    buffer_.bind();
    buffer_.allocate(list.vertices().data(), static_cast<int>(std::span(list.vertices()).size_bytes()));
    int first = 0;
    for (const DrawList::Batch& batch : list.batches()) {
        bind(batch.image.isNull() ? blank_ : batch.image, batch.smooth);
        batch.opaque ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
        glDrawArrays(GL_TRIANGLES, first, batch.vertexCount);
        first += batch.vertexCount;
    }
}

} // namespace triptych
