#include "views/style/widgets.h"

#include "views/style/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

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

void setStyleProperty(QWidget &widget, const char *name, const QVariant &value)
{
    if (widget.property(name) == value)
        return;
    widget.setProperty(name, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

void drawLine(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
              const QColor &color, Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(area, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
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
    onAnyChange(*model(), this, fit);
    fit();
}

} // namespace tf
