#pragma once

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

private:
    void paintEvent(QPaintEvent* event) override;

    QString title_;
    QString detail_;
    QImage picture_;
};

} // namespace triptych
