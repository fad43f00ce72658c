#include "views/network/chat_panel.h"

#include "controllers/client/client.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QVBoxLayout>

namespace tf {

ChatPanel::ChatPanel(Client &client)
{
    QLabel *heading = plainLabel({}, "muted");
    heading->setFont(uiFont(1, QFont::DemiBold));
    auto *list = new QListView;
    list->setObjectName("chat");
    list->setAccessibleName(tr("Chat"));
    list->setModel(&client.chat());
    list->setWordWrap(true);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QListView::NoSelection);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(fontMetrics().height());
    auto *line = new QLineEdit;
    line->setObjectName("say");
    line->setAccessibleName(tr("Say something"));
    line->setPlaceholderText(tr("Say something…"));
    line->setMaxLength(longestChatLine);
    setFocusProxy(line);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::space, 4, Theme::space, Theme::space);
    layout->setSpacing(4);
    layout->addWidget(heading);
    layout->addWidget(list, 1);
    layout->addWidget(line);

    connect(line, &QLineEdit::returnPressed, this, [line, &client] {
        if (!line->text().trimmed().isEmpty())
            client.submit(request::Say{line->text()});
        if (client.presence() && client.presence()->isConnected)
            line->clear();
    });
    connect(&client.chat(), &QAbstractItemModel::rowsInserted, list,
            [this, list](const QModelIndex &, int row) {
                const QString remark = list->model()->index(row, 0).data().toString();
                list->scrollToBottom();
                if (isVisible())
                    announce(*list, remark);
                else
                    emit missed(remark);
            });
    connect(&client, &Client::presenceChanged, this, [this, heading, &client] {
        const int watchers = client.presence() ? client.presence()->watchers : 0;
        heading->setText(watchers > 0 ? tr("Chat, %1 watching").arg(watchers) : tr("Chat"));
        setVisible(client.presence() != nullptr);
    });
    hide();
}

void ChatPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tf
