#pragma once

#include "runtime/gl/draw_list.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <unordered_map>

namespace triptych {

/// Call before QApplication is made.
void requestOpenGL();
/// False if this machine cannot give us OpenGL 3.3.
bool openGLAvailable();
/// True if the processor does the drawing, as in a virtual machine. A context must be current.
bool openGLIsSoftware();

/// Draws draw lists. Its context must be current whenever it is made, used or destroyed.
class Renderer : private QOpenGLFunctions {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const DrawList& list);

private:
    struct Texture {
        QImage image; ///< held, so that we can tell when nobody else holds it
        GLuint name = 0;
    };

    void bind(const QImage& image, bool smooth);
    void releaseUnusedTextures();

    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer buffer_;
    QImage blank_;
    std::unordered_map<qint64, Texture> textures_;
    std::any keptByBackdrop_;
};

} // namespace triptych
