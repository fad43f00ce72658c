#include "views/style/widgets.h"

#include "views/style/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMessageBox>
#include <QPainter>
#include <QScreen>
#include <QStackedLayout>
#include <QTableView>
#include <QToolTip>
#include <QVBoxLayout>

namespace tf {

QLabel *plainLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel *headingLabel(const QString &text, qreal scale)
{
    QLabel *label = plainLabel(text);
    label->setFont(uiFont(scale, QFont::DemiBold));
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QWidget &showSheet(QWidget &parent, const QString &name, const QString &title, QWidget *content,
                   QSize size)
{
    delete parent.findChild<QDialog *>(name);
    auto *dialog = new QDialog(&parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(Theme::margins);
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    resizeWithinScreen(*dialog, size);
    dialog->show();
    return *dialog;
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

bool confirms(QWidget &parent, const QString &title, const QString &question)
{
    QMessageBox box(QMessageBox::NoIcon, title, {}, QMessageBox::Yes | QMessageBox::No, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void ignoreIdleWheel(QWidget &editor)
{
    class Filter : public QObject
    {
    public:
        using QObject::QObject;

        bool eventFilter(QObject *watched, QEvent *event) override
        {
            if (event->type() != QEvent::Wheel || static_cast<QWidget *>(watched)->hasFocus())
                return false;
            event->ignore();
            return true;
        }
    };
    if (editor.focusPolicy() == Qt::WheelFocus)
        editor.setFocusPolicy(Qt::StrongFocus);
    editor.installEventFilter(new Filter(&editor));
}

void resizeWithinScreen(QWidget &window, QSize size)
{
    // The frame's true size is not known until the window is shown.
    constexpr QMargins frame(4, 36, 4, 4);
    window.resize(size.boundedTo(window.screen()->availableSize().shrunkBy(frame)));
}

void setStyleProperty(QWidget &widget, const char *name, const QVariant &value)
{
    if (widget.property(name) == value)
        return;
    widget.setProperty(name, value);
    for (QWidget *affected : widget.findChildren<QWidget *>() + QList{&widget}) {
        affected->style()->unpolish(affected);
        affected->style()->polish(affected);
    }
}

void drawLine(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
              const QColor &color, Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(color);
    // Eliding shapes all of a text, and a letter is wider than a pixel.
    const QString head = text.left(qsizetype(area.width()));
    painter.drawText(area, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(head, Qt::ElideRight, area.width()));
}

QWidget *withPlaceholder(QAbstractItemView *view, const QString &text)
{
    QLabel *placeholder = plainLabel(text, "muted");
    placeholder->setAlignment(Qt::AlignTop);
    placeholder->setContentsMargins(12, 4, 4, 4);
    view->setMinimumHeight(6 * Theme::space);
    auto *holder = new QWidget;
    auto *pages = new QStackedLayout(holder);
    pages->addWidget(placeholder);
    pages->addWidget(view);
    const auto follow = [=] { pages->setCurrentIndex(view->model()->rowCount() > 0 ? 1 : 0); };
    onRowCountChanged(*view->model(), holder, follow);
    follow();
    return holder;
}

QTableView *bareTable(QAbstractItemModel &model, const QString &name)
{
    auto *table = new QTableView;
    table->setModel(&model);
    table->setAccessibleName(name);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + Theme::space);
    return table;
}

QTableView *plainTable(QAbstractItemModel &model, const QString &name)
{
    QTableView *table = bareTable(model, name);
    table->setProperty("plain", true);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setSelectionBehavior(QTableView::SelectRows);
    QHeaderView *header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(0);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setStretchLastSection(true);
    return table;
}

bool TextTipDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view,
                                const QStyleOptionViewItem &, const QModelIndex &index)
{
    QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
    return true;
}

PanelList::PanelList(QAbstractItemModel &model, QAbstractItemDelegate *delegate)
{
    setModel(&model);
    delegate->setParent(this);
    setItemDelegate(delegate);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

void PanelList::fitToRows()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fit = [this] {
        setFixedHeight(model()->rowCount() * std::max(0, sizeHintForRow(0)));
    };
    onRowCountChanged(*model(), this, fit);
    fit();
}

} // namespace tf
