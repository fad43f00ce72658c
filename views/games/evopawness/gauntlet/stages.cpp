#include "views/games/evopawness/gauntlet/stages.h"

#include "controllers/campaigns/evopawness/gauntlet.h"
#include "model/base/text.h"
#include "model/games/evopawness/gauntlet/story.h"
#include "views/games/evopawness/board/gift_list.h"
#include "views/games/evopawness/gauntlet/card_art.h"
#include "views/style/art.h"
#include "views/style/portrait.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QStandardItemModel>

namespace tf::evopawness {
namespace {

/// Now, and whenever the run has changed.
void followRun(Gauntlet &gauntlet, QWidget *context, const std::function<void(const Run &)> &show)
{
    const auto follow = [&gauntlet, show] {
        if (gauntlet.run())
            show(*gauntlet.run());
    };
    QObject::connect(&gauntlet, &Gauntlet::changed, context, follow);
    follow();
}

QPushButton *addButton(QBoxLayout &row, const QString &text, const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, act);
    row.addWidget(button);
    return button;
}

QFrame *createCard()
{
    auto *card = new QFrame;
    card->setObjectName("card");
    return card;
}

void showPicture(QLabel &label, int side,
                 const std::function<void(QPainter &, const QRectF &)> &paint)
{
    label.setPixmap(scalableIcon(paint).pixmap(QSize(side, side), label.devicePixelRatio()));
}

void tell(const Run &run, const Gauntlet &gauntlet, QStandardItemModel &paragraphs)
{
    const QStringList story = storyOf(run);
    paragraphs.setRowCount(int(story.size()));
    for (int battle = 0; battle < story.size(); ++battle) {
        const QIcon rival = battle < run.chapters().size()
                                ? portraitIcon(gauntlet.cast(), rivalAt(run.code(), battle).level)
                                : QIcon();
        paragraphs.setItem(battle, new QStandardItem(rival, story[battle]));
    }
}

QString shareableStory(const Run &run)
{
    const QString heading =
        Tr::tr("The Gauntlet, run %1: %2.").arg(run.code().text(), headlineOf(run));
    return (QStringList{heading} + storyOf(run)).join(u'\n');
}

} // namespace

QWidget *createBriefing(Gauntlet &gauntlet, const std::function<void()> &fight)
{
    QFrame *card = createCard();
    const int line = card->fontMetrics().height();
    auto *portrait = new QLabel;
    QLabel *number = plainLabel({}, "muted");
    QLabel *warband = headingLabel({}, 1.7);
    QLabel *style = plainLabel();
    style->setWordWrap(true);
    auto *perks = new GiftList(gauntlet.warbandsPerks, GiftList::Detail::Help, white);
    perks->setAccessibleName(Tr::tr("The warband's own perks"));
    auto *troops =
        new CardRow(gauntlet.troops[white], piecesPerSeat, Tr::tr("The rival's army"), paintTroop);
    troops->setMaximumSize(line * 32, line * 7);

    auto *buttons = new QVBoxLayout;
    buttons->addWidget(portrait, 0, Qt::AlignHCenter);
    buttons->addSpacing(Theme::space);
    QPushButton *toBattle = addButton(*buttons, Tr::tr("To Battle"), fight);
    toBattle->setProperty("primary", true);
    addButton(*buttons, Tr::tr("Give Up…"), [card, &gauntlet] {
        if (confirms(*card, Tr::tr("Give Up?"), Tr::tr("This run will be over. Give it up?")))
            gauntlet.giveUp();
    })->setFlat(true);
    buttons->insertStretch(0);
    buttons->addStretch();

    auto *facts = new QVBoxLayout;
    facts->setSpacing(4);
    facts->addStretch();
    for (QWidget *fact : std::initializer_list<QWidget *>{number, warband, style})
        facts->addWidget(fact);
    facts->addSpacing(4);
    facts->addWidget(perks);
    facts->addWidget(troops, 10);
    facts->addStretch();

    auto *layout = new QHBoxLayout(card);
    layout->setContentsMargins(3 * Theme::space, Theme::space, 3 * Theme::space, Theme::space);
    layout->setSpacing(3 * Theme::space);
    layout->addLayout(buttons);
    layout->addLayout(facts, 1);
    auto *formation = new QLabel;
    layout->addWidget(formation);
    card->setFocusProxy(toBattle);
    followRun(gauntlet, card, [=, &gauntlet](const Run &run) {
        if (run.stage() != Run::Stage::Battle)
            return;
        const Rival rival = rivalAt(run.code(), run.battlesWon());
        const Character &character = gauntlet.cast().at(rival.level);
        showPicture(*portrait, line * 8, [&](QPainter &painter, const QRectF &area) {
            tf::paintPortrait(painter, character, area);
        });
        showPicture(*formation, line * 14, [&](QPainter &painter, const QRectF &area) {
            paintFormation(painter, run.battle().board, area);
        });
        number->setText(run.battlesWon() + 1 < battlesInARun ? headlineOf(run)
                                                             : Tr::tr("The last battle"));
        warband->setText(rival.warband);
        toBattle->setText(gauntlet.isBattleUnderWay() ? Tr::tr("Back to Battle")
                                                      : Tr::tr("To Battle"));
        style->setText(
            Tr::tr("%1, level %2. %3")
                .arg(character.name, QString::number(int(rival.level)), character.style));
        toBattle->setAccessibleDescription(number->text() + ": " + rival.warband);
    });
    return card;
}

QWidget *createOffer(Gauntlet &gauntlet)
{
    auto *offer = new QWidget;
    QLabel *heading = headingLabel(Tr::tr("Victory. Choose a pair of gifts."), 1.3);
    QLabel *account = plainLabel({}, "muted");
    auto *pairs = new CardRow(gauntlet.pairs, 3, Tr::tr("Pairs of gifts"), paintPair);
    pairs->setObjectName("pairs");
    pairs->viewport()->setCursor(Qt::PointingHandCursor);
    // One pair is lit at a time, and a click and Enter both take that one.
    QObject::connect(pairs, &CardRow::entered, pairs, &CardRow::setCurrentIndex);
    QObject::connect(pairs, &CardRow::chosen, &gauntlet, &Gauntlet::take);

    auto *layout = new QVBoxLayout(offer);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(heading, 0, Qt::AlignHCenter);
    layout->addWidget(account, 0, Qt::AlignHCenter);
    layout->addWidget(pairs, 1);
    offer->setFocusProxy(pairs);
    followRun(gauntlet, offer, [=](const Run &run) {
        if (run.stage() != Run::Stage::Offer)
            return;
        const QString recruit =
            run.hasRecruit() ? u' ' + Tr::tr("A recruit has joined you.") : QString();
        account->setText(accountOf(run.chapters().last()) + recruit);
        pairs->setAccessibleDescription(account->text());
    });
    return offer;
}

QWidget *createStory(Gauntlet &gauntlet)
{
    QFrame *card = createCard();
    QLabel *headline = headingLabel({}, 1.7);
    QLabel *reward = headingLabel({});
    auto *paragraphs = new QStandardItemModel(card);
    auto *story = new QListView;
    story->setObjectName("story");
    story->setAccessibleName(Tr::tr("The story of the run"));
    story->setProperty("entries", true);
    story->setModel(paragraphs);
    story->setWordWrap(true);
    story->setResizeMode(QListView::Adjust);
    story->setEditTriggers(QListView::NoEditTriggers);
    story->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    story->setSelectionMode(QListView::NoSelection);
    const int line = card->fontMetrics().height();
    story->setIconSize(QSize(line, line) * 3 / 2);
    story->setSpacing(1);
    auto *emblem = new QLabel;

    auto *top = new QHBoxLayout;
    top->setSpacing(Theme::space);
    top->addWidget(emblem);
    top->addWidget(headline);
    top->addSpacing(Theme::space);
    top->addWidget(reward, 1);
    reward->setWordWrap(true);
    addButton(*top, Tr::tr("Copy the Story"), [&gauntlet] {
        QGuiApplication::clipboard()->setText(shareableStory(*gauntlet.run()));
    });
    QPushButton *again = addButton(*top, Tr::tr("New Run"), [&gauntlet] { gauntlet.putAway(); });
    again->setProperty("primary", true);

    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(2 * Theme::space, 12, 2 * Theme::space, Theme::space);
    layout->addLayout(top);
    layout->addWidget(story, 1);
    card->setFocusProxy(again);
    followRun(gauntlet, card, [=, &gauntlet](const Run &run) {
        if (!run.isOver())
            return;
        headline->setText(headlineOf(run));
        reward->setText(gauntlet.reward());
        again->setAccessibleDescription(headline->text() + ". " + reward->text());
        const bool isWon = run.stage() == Run::Stage::Won;
        showPicture(*emblem, line * 5 / 2, [&](QPainter &painter, const QRectF &area) {
            paintEmblem(painter, isWon ? "trophy" : "dread", isWon ? black : white,
                        area.adjusted(2, 2, -2, -2));
        });
        tell(run, gauntlet, *paragraphs);
    });
    return card;
}

} // namespace tf::evopawness
