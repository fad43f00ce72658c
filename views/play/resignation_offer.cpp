#include "views/play/resignation_offer.h"

#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QHBoxLayout>
#include <QLocale>
#include <QPushButton>

namespace tf {

ResignationOffer::ResignationOffer(Client &client) : m_client(client), m_text(plainLabel())
{
    setObjectName("offer");
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    auto *accept = new QPushButton(tr("Accept"));
    accept->setProperty("primary", true);
    auto *decline = new QPushButton(tr("Play On"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 4, Theme::space, 6);
    layout->addWidget(m_text, 1);
    for (QPushButton *button : {accept, decline}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }

    connect(accept, &QPushButton::clicked, this,
            [this] { m_client.submit(request::AcceptResignation{}); });
    connect(decline, &QPushButton::clicked, this, [this] {
        m_isDeclined = true;
        refresh();
    });
    connect(&client, &Client::opened, this, [this] { m_isDeclined = false; });
    for (const auto change : {&Client::botsChanged, &Client::closed})
        connect(&client, change, this, &ResignationOffer::refresh);
    hide();
}

void ResignationOffer::refresh()
{
    QStringList names;
    for (const int seat : m_client.bots().conceding)
        names << m_client.setup().seats[seat].name;
    const bool wasHidden = isHidden();
    m_text->setText((names.size() == 1 ? tr("%1 sees no way back, and offers to resign.")
                                       : tr("%1 see no way back, and offer to resign."))
                        .arg(QLocale().createSeparatedList(names)));
    setVisible(!names.isEmpty() && !m_isDeclined);
    if (wasHidden && !isHidden())
        announce(*this, m_text->text());
}

} // namespace tf
