#pragma once

#include <QFrame>

namespace tf {

/// A box that floats over its parent without blocking it, in its middle.
class Overlay : public QFrame
{
public:
    explicit Overlay(QWidget *parent);

protected:
    /// Shows the box this wide, or as wide as there is room for, and as tall as it then needs.
    void popUp(int width);
    /// Fits it to its contents again.
    void place();
    /// Enter presses the button that has the focus, as in a dialog.
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int m_wantedWidth = 0;
};

} // namespace tf
