#include "views/editor/board_gestures.h"

#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace tf {

BoardGestures::BoardGestures(BoardView &board, Editor &editor)
    : QObject(&board), m_board(board), m_editor(editor)
{
    board.installEventFilter(this);
    board.viewport()->installEventFilter(this);
    connect(&editor, &Editor::changed, this,
            [this] { m_board.setCursorPlace(m_editor.selected()); });
}

bool BoardGestures::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseMove:
        drag(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::KeyPress:
        event->setAccepted(strike(*static_cast<QKeyEvent *>(event)));
        return true;
    case QEvent::Leave:
        m_editor.pointAt(std::nullopt);
        return false;
    default:
        return false;
    }
}

void BoardGestures::press(const QMouseEvent &event)
{
    const auto place = placeAt(event.position());
    m_isHeld = place && event.button() == Qt::LeftButton;
    m_lastPixel = event.position();
    if (m_isHeld) {
        m_editor.use(*place);
    } else if (place && event.button() == Qt::RightButton) {
        m_editor.select(*place);
        m_editor.erase(*place);
    }
}

void BoardGestures::drag(const QMouseEvent &event)
{
    if (m_isHeld && paints())
        paintUpTo(event.position());
    m_editor.pointAt(placeAt(event.position()), m_isHeld && !paints());
}

/// A quick hand passes over places between one event and the next.
void BoardGestures::paintUpTo(QPointF pixel)
{
    const QLineF stroke(std::exchange(m_lastPixel, pixel), pixel);
    const int steps =
        1 + int(2 * stroke.length() / std::max(1.0, m_board.areaOf(*m_editor.selected()).width()));
    for (int step = 1; step <= steps; ++step) {
        if (const auto place = placeAt(stroke.pointAt(qreal(step) / steps));
            place && place != m_editor.selected())
            m_editor.use(*place);
    }
}

void BoardGestures::release(const QMouseEvent &event)
{
    const auto place = placeAt(event.position());
    if (std::exchange(m_isHeld, false) && place && !paints())
        m_editor.moveTo(*place);
    m_editor.pointAt(place);
}

bool BoardGestures::strike(const QKeyEvent &event)
{
    const QPoint direction = directionOf(event.key());
    const int toolCount = int(m_editor.tools().size());
    const auto selected = m_editor.selected();
    const bool isOnBoard = selected && m_board.places().contains(*selected);
    if (event.key() == Qt::Key_PageDown || event.key() == Qt::Key_PageUp)
        m_editor.setTool((m_editor.tool() + (event.key() == Qt::Key_PageDown ? 1 : toolCount - 1))
                         % toolCount);
    else if (!isOnBoard && (!direction.isNull() || isConfirmKey(event.key())))
        m_editor.select(m_board.places().at(m_board.places().size() / 2));
    else if (!direction.isNull() && event.modifiers().testFlag(Qt::ShiftModifier))
        m_editor.moveTo(neighbourOf(*selected, direction));
    else if (!direction.isNull())
        m_editor.select(neighbourOf(*selected, direction));
    else if (isConfirmKey(event.key()))
        m_editor.use(*selected);
    else if (isOnBoard && (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace))
        m_editor.erase(*selected);
    else
        return false;
    return true;
}

std::optional<int> BoardGestures::placeAt(QPointF pixel) const
{
    for (const int place : m_board.places()) {
        if (m_board.areaOf(place).contains(pixel))
            return place;
    }
    return std::nullopt;
}

/// The nearest in line with it on the screen, even across a gap; or itself, at the edge.
int BoardGestures::neighbourOf(int place, QPointF direction) const
{
    const QRectF from = m_board.areaOf(place);
    int nearest = place;
    qreal least = std::numeric_limits<qreal>::max();
    for (const int other : m_board.places()) {
        const QPointF offset = m_board.areaOf(other).center() - from.center();
        const qreal ahead = QPointF::dotProduct(offset, direction);
        const bool isInLine = (offset - ahead * direction).manhattanLength() < from.width() / 2;
        if (isInLine && ahead > 0 && ahead < least) {
            least = ahead;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace tf
