#pragma once

#include <QListView>

namespace triptych {

/// A grid of pictures to choose one from. Only those that are scrolled into view are made.
class PictureList : public QListView {
    Q_OBJECT

public:
    struct Items {
        int count = 0;
        std::function<QIcon(int)> icon{};
        std::function<QString(int)> name{};
    };

    /// `emptyText` says what to do when there is nothing to choose from.
    PictureList(QSize cell, QString emptyText);

    void setItems(Items items);
    /// -1 for none.
    void showChosen(int index);

Q_SIGNALS:
    void chosen(int index);

private:
    class Model;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Model* model_;
    QSize cell_;
    QString emptyText_;
};

} // namespace triptych
