#include "views/network/chat_box.h"

#include "controllers/client/presence.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QVBoxLayout>

namespace tf {

ChatBox::ChatBox(QAbstractItemModel &remarks)
    : m_heading(plainLabel(tr("Chat"), "muted")), m_line(new QLineEdit)
{
    m_heading->setFont(uiFont(1, QFont::DemiBold));
    m_heading->hide();
    auto *list = new QListView;
    list->setObjectName("chat");
    list->setAccessibleName(tr("Chat"));
    list->setModel(&remarks);
    list->setWordWrap(true);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QListView::NoSelection);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(fontMetrics().height());
    m_line->setObjectName("say");
    m_line->setAccessibleName(tr("Say something"));
    m_line->setPlaceholderText(tr("Say something…"));
    m_line->setMaxLength(longestChatLine);
    setFocusProxy(m_line);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::space, 4, Theme::space, Theme::space);
    layout->setSpacing(4);
    layout->addWidget(m_heading);
    layout->addWidget(list, 1);
    layout->addWidget(m_line);

    connect(m_line, &QLineEdit::returnPressed, this, [this] {
        if (!m_line->text().trimmed().isEmpty())
            emit said(m_line->text());
    });
    connect(&remarks, &QAbstractItemModel::rowsInserted, list,
            [this, list](const QModelIndex &, int row) {
                const QString remark = list->model()->index(row, 0).data().toString();
                list->scrollToBottom();
                if (isVisible())
                    announce(*list, remark);
                else
                    emit missed(remark);
            });
    QMetaObject::invokeMethod(list, &QListView::scrollToBottom, Qt::QueuedConnection);
}

void ChatBox::setHeading(const QString &text)
{
    m_heading->setText(text);
}

void ChatBox::resizeEvent(QResizeEvent *)
{
    // In a low window, its room is better spent on a line of chat.
    m_heading->setVisible(height() > 6 * fontMetrics().height());
}

void ChatBox::clearTyped()
{
    m_line->clear();
}

} // namespace tf
