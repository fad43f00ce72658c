#pragma once

#include <QLabel>
#include <QListView>
#include <QToolButton>

// Small pieces that the shell and the games' panels share.

class QTableView;

namespace tf {

/// A label that never takes its text for HTML. The role is "muted", "problem" or none.
QLabel *plainLabel(const QString &text = {}, const char *role = nullptr);
QLabel *headingLabel(const QString &text, qreal scale = 1);
/// Text as a tooltip must have it to be shown literally, and wrapped.
QString plainToolTip(const QString &text);

/// Opens a window beside the main one, in place of any with the same name. Play can go on.
QWidget &showSheet(QWidget &parent, const QString &name, const QString &title, QWidget *content,
                   QSize size);
/// Text as a button or menu must have it for an & to be shown.
QString plainMenuText(QString text);
/// Asks a question in plain text; true for Yes.
bool confirms(QWidget &parent, const QString &title, const QString &question);

/// A button that stands for an action, and leaves the focus on the board.
QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// Lets the wheel scroll past an editor rather than change it, unless it has the focus.
void ignoreIdleWheel(QWidget &editor);

/// Gives a window this size, or as much of it as its screen has room for.
void resizeWithinScreen(QWidget &window, QSize size);
/// Sets a property that the style sheet selects on.
void setStyleProperty(QWidget &widget, const char *name, const QVariant &value);

/// Draws one line, cut short with an ellipsis where it does not fit.
void drawLine(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
              const QColor &color, Qt::Alignment alignment = Qt::AlignLeft);

constexpr bool isConfirmKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
}

/// One step on the screen for an arrow key, and none for any other.
constexpr QPoint directionOf(int key)
{
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
            int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

/// Wraps a view so that a line of text stands in for it while its model has no rows.
QWidget *withPlaceholder(QAbstractItemView *view, const QString &text);

/// A table of one-line rows, with no grid and no row numbers.
QTableView *bareTable(QAbstractItemModel &model, const QString &name);
/// The same in a frame, with columns that fit their text.
QTableView *plainTable(QAbstractItemModel &model, const QString &name);

/// Calls back whenever rows have come or gone.
template <class Callback>
void onRowCountChanged(const QAbstractItemModel &model, QObject *context, Callback callback)
{
    QObject::connect(&model, &QAbstractItemModel::rowsInserted, context, callback);
    QObject::connect(&model, &QAbstractItemModel::rowsRemoved, context, callback);
    QObject::connect(&model, &QAbstractItemModel::modelReset, context, callback);
}

/// A base for delegates that draw a row: its tooltip is the row's whole text.
class TextTipDelegate : public QAbstractItemDelegate
{
public:
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &,
                   const QModelIndex &index) override;
};

/// A list of equally tall rows, drawn by a delegate that it takes over.
class PanelList : public QListView
{
public:
    PanelList(QAbstractItemModel &model, QAbstractItemDelegate *delegate);

    /// Makes the list exactly as tall as its rows, from now on.
    void fitToRows();
};

} // namespace tf
