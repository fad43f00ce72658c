#pragma once

#include "model/match/frame.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace tf {

/// Covers the board while one human hands the screen to the next.
/// It need not hide anything: behind it, the models hold only what is public.
class Curtain : public QWidget
{
    Q_OBJECT

public:
    explicit Curtain(QWidget *board);

    /// Is drawn or lifted, as the frame asks.
    void follow(const Frame &frame);

signals:
    void accepted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLabel *m_news;
    QLabel *m_title;
    QPushButton *m_accept;
    QTimer m_guard;
};

} // namespace tf
