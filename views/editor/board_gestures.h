#pragma once

#include "controllers/editor/editor.h"
#include "views/board/board_view.h"

class QKeyEvent;
class QMouseEvent;

namespace tf {

/// Takes a board's clicks, drags and keys from it, and tells an editor which places they concern.
class BoardGestures : public QObject
{
public:
    /// It lasts as long as the board.
    BoardGestures(BoardView &board, Editor &editor);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void press(const QMouseEvent &event);
    void drag(const QMouseEvent &event);
    void paintUpTo(QPointF pixel);
    void release(const QMouseEvent &event);
    bool strike(const QKeyEvent &event);
    std::optional<int> placeAt(QPointF pixel) const;
    int neighbourOf(int place, QPointF direction) const;
    bool paints() const { return m_editor.tools().at(m_editor.tool()).paints; }

    BoardView &m_board;
    Editor &m_editor;
    bool m_isHeld = false;
    QPointF m_lastPixel;
};

} // namespace tf
