#include "model/core/text.h"
#include "model/games/catalog.h"
#include "tests/support/requests.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QTranslator>

namespace language_test {

using namespace tf;
using namespace tf::test;

namespace {

/// Marks every string that passes through a translator. Keys must stay as they are to work.
class Bracketer : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *, int) const override
    {
        return context[0] == 'Q' && QByteArray(context).contains("Shortcut")
                   ? QString()
                   : u'«' + QString(source) + u'»';
    }
};

QStringList untranslatedIn(const QWidget &window)
{
    QStringList texts{window.windowTitle()};
    for (const QAction *action : window.findChildren<QAction *>())
        texts << action->text();
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
        if (const auto *label = qobject_cast<const QLabel *>(widget))
            texts << label->text();
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
            texts << button->text();
        if (const auto *box = qobject_cast<const QComboBox *>(widget))
            texts << box->currentText();
    }
    texts.removeIf([](const QString &text) {
        return text.contains(u'«') || !text.contains(QRegularExpression("[A-Za-z]{3}"));
    });
    texts.removeDuplicates();
    return texts;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void englishHasProperPlurals()
    {
        QCOMPARE(Tr::tr("%n turn(s)", nullptr, 1), "1 turn");
        QCOMPARE(Tr::tr("%n turn(s)", nullptr, 0), "0 turns");
        QCOMPARE(Tr::tr("%n inaccuracy(s)", nullptr, 2), "2 inaccuracies");
    }

    void everyVisibleStringIsTranslated()
    {
        Bracketer translator;
        QCoreApplication::installTranslator(&translator);
        WindowDriver ui;
        Random random(1);
        for (const Game &game : builtInGames().games) {
            Match match(Setup::withDefaultSeats(game, game.schema.presets[1].rules, 1));
            playRandomly(match, random, 12);
            ui.start(std::move(match));
            ui.client().submit(request::HandOver{});
            QVERIFY(answerTo(ui.client(), request::Play{"what?"}).error().message.contains(u'«'));
            for (const char *dialog : {"rulebook", "arena", "record", "preferences", "rules"})
                ui.trigger(dialog);
            QCOMPARE(untranslatedIn(ui.window()).join(" | "), QString());
            qDeleteAll(ui.window().findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
        }
    }
};

QTEST_MAIN(LanguageTest)

} // namespace language_test

#include "language_test.moc"
