#include "views/board/accessible_board.h"

#include "views/board/board_view.h"

#include <QAccessibleWidget>
#include <QWindow>

namespace tf {
namespace {

class AccessiblePlace : public QAccessibleInterface
{
public:
    AccessiblePlace(BoardView &board, int place) : m_board(&board), m_place(place) {}

    int place() const { return m_place; }
    bool isValid() const override { return m_board && !m_board->areaOf(m_place).isNull(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_board->window()->windowHandle(); }
    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_board);
    }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString &) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? m_board->textOf(m_place) : QString();
    }

    QRect rect() const override
    {
        return m_board->areaOf(m_place).toRect().translated(
            m_board->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_board->hasFocus() && m_board->cursorPlace() == m_place;
        return state;
    }

private:
    QPointer<BoardView> m_board;
    int m_place;
};

class AccessibleBoard : public QAccessibleWidget
{
public:
    explicit AccessibleBoard(BoardView &board)
        : QAccessibleWidget(&board, QAccessible::List), m_board(board)
    {}
    ~AccessibleBoard() override
    {
        for (const QAccessible::Id id : std::as_const(m_children))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return int(m_board.places().size()); }

    QAccessibleInterface *child(int index) const override
    {
        const int place = m_board.places().value(index, -1);
        if (place < 0)
            return nullptr;
        if (!m_children.contains(place))
            m_children.insert(place, QAccessible::registerAccessibleInterface(
                                         new AccessiblePlace(m_board, place)));
        return QAccessible::accessibleInterface(m_children.value(place));
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *place = dynamic_cast<const AccessiblePlace *>(child);
        return place ? int(m_board.places().indexOf(place->place())) : -1;
    }

    QAccessibleInterface *focusChild() const override
    {
        return child(int(m_board.places().indexOf(m_board.cursorPlace().value_or(-1))));
    }

private:
    BoardView &m_board;
    mutable QHash<int, QAccessible::Id> m_children; ///< By place.
};

QAccessibleInterface *accessibleBoardFor(const QString &, QObject *object)
{
    auto *board = qobject_cast<BoardView *>(object);
    return board ? new AccessibleBoard(*board) : nullptr;
}

} // namespace

void makeBoardsAccessible()
{
    // Installing it again changes nothing.
    QAccessible::installFactory(accessibleBoardFor);
}

void announceCursor(BoardView &board)
{

    if (QAccessibleInterface *place = QAccessible::queryAccessibleInterface(&board)->focusChild()) {
        QAccessibleEvent event(place, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace tf
