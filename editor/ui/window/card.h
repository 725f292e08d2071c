#pragma once

#include "editor/ui/mode_editor.h"

#include <QAbstractButton>

namespace triptych {

/// A button with a picture, a title and a line about it.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{236, 128};

    Card(QString title, QString detail, const QString& iconName);
    /// `make` runs in the background. Until it is done, and if it gives nothing, the icon is shown.
    void loadPicture(std::function<QImage()> make);
    void setPicture(const QImage& picture) { picture_ = picture; }
    /// In a corner of the picture.
    void setBadge(const QIcon& mark, const QString& text);

private:
    void paintEvent(QPaintEvent* event) override;

    QString title_;
    QString detail_;
    QImage picture_;
    QIcon badgeIcon_;
    QString badge_;
};

/// A picture of the size of a card's. Any thread may call this.
QImage thumbnailOf(EditorModes modes, const LevelPtr& level, double pixelRatio);

} // namespace triptych
