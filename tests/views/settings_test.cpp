#include "tests/support/window_driver.h"
#include "views/settings/preferences_dialog.h"
#include "views/settings/preset_bar.h"
#include "views/settings/rules_form.h"
#include "views/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace settings_test {

using namespace tf;
using namespace tf::test;

class SettingsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    void choose(const QString &box, const QString &text)
    {
        QTest::keyClicks(m_ui->find<QComboBox>(box), text);
    }
    QString preset() { return m_ui->find<QComboBox>("preset")->currentText(); }

private slots:
    void init()
    {
        m_ui = std::make_unique<WindowDriver>();
        m_ui->start(setupOf("evopawness", {}, 12345));
    }
    void cleanup() { m_ui.reset(); }

    void theFormHoldsEveryPresetOfEveryGame()
    {
        for (const Game &game : catalog().games) {
            RulesForm form(game.schema);
            for (const Preset &preset : game.schema.presets) {
                form.setRules(preset.rules);
                QCOMPARE(form.rules().toJson(), preset.rules.toJson());
            }
        }
    }

    void theFormDoesNotRoundWhatWasNotEdited()
    {
        const Setup setup = setupOf("betelgeuse", {{"defence", 0.555}});
        RulesForm form(setup.game->schema);
        form.setRules(setup.rules);
        QCOMPARE(form.rules().real("defence"), 0.555);
    }

    void perksAreTickedInAList()
    {
        const Setup setup = setupOf("evopawness", {{"perksBlack", QJsonArray{"thorns", "pack"}}});
        RulesForm form(setup.game->schema);
        form.setRules(setup.rules);
        auto *button = form.findChild<QPushButton *>("perksBlack");
        QCOMPARE(button->text(), "2 chosen");
        button->findChild<QListWidget *>()
            ->findItems("Armour", Qt::MatchStartsWith)
            .first()
            ->setCheckState(Qt::Checked);
        QCOMPARE(form.rules().choices("perksBlack"), QStringList({"pack", "armour", "thorns"}));
    }

    void startsANewGameWithWhatWasEntered()
    {
        m_ui->trigger("rules");
        QCOMPARE(m_ui->find<QLineEdit>("seed")->text(), QString());
        choose("preset", "Reb");
        m_ui->find<QSpinBox>("kingHp")->setValue(11);
        QCOMPARE(preset(), QString());
        m_ui->find<QLineEdit>("seed")->setText("18446744073709551615");
        m_ui->find<QLineEdit>("name0")->setText("Zoë");
        choose("player1", "Vesper");
        choose("color0", "Orange");
        QCOMPARE(m_ui->match().setup().rules.integer("kingHp"), 15);

        m_ui->clickButton("Start New Game");
        const Setup &setup = m_ui->match().setup();
        QCOMPARE(setup.rules.integer("kingHp"), 11);
        QCOMPARE(setup.rules.integer("soldierHp"), 5);
        QCOMPARE(setup.seed, ~Seed{});
        const QList<Seat> seats{{"Zoë", {}, SeatColor::Orange},
                                {"White", {Level::Skilled}, SeatColor::Blue}};
        QVERIFY(setup.seats == seats);
    }

    void namesAConflictUntilItIsResolved()
    {
        m_ui->trigger("rules");
        m_ui->find<QSpinBox>("maxHp")->setValue(10);
        VERIFY_CONTAINS(m_ui->find<QLabel>("problem")->text(), "King HP is 15");
        QVERIFY(m_ui->find<QSpinBox>("kingHp")->property("conflict").toBool());
        QVERIFY(!m_ui->find<QPushButton>("start")->isEnabled());

        m_ui->clickButton("Restore Defaults");
        QVERIFY(!m_ui->find<QLabel>("problem"));
        QCOMPARE(preset(), "Original");
        m_ui->find<QLineEdit>("seed")->setText("lucky");
        VERIFY_CONTAINS(m_ui->find<QLabel>("problem")->text(), "not 'lucky'");
    }

    void keepsTheUsersPresets()
    {
        m_ui->trigger("rules");
        m_ui->find<QSpinBox>("kingHp")->setValue(3);
        m_ui->find<PresetBar>()->saveAs("Glass king");
        QCOMPARE(preset(), "Glass king");
        m_ui->clickButton("Cancel");

        m_ui->trigger("rules");
        choose("preset", "Glass");
        QCOMPARE(m_ui->find<QSpinBox>("kingHp")->value(), 3);
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Delete");
        QCOMPARE(m_ui->find<QComboBox>("preset")->count(), 3);
    }

    void preferencesApplyAtOnceAndAreKept()
    {
        m_ui->trigger("preferences");
        const auto *dialog = m_ui->find<PreferencesDialog>();
        dialog->findChild<QComboBox *>()->setCurrentIndex(1);
        dialog->findChild<QCheckBox *>()->click();
        QCOMPARE(theme().window, Theme::light().window);
        QVERIFY(!theme().animates);
        QVERIFY(Preferences::load().theme == Preferences::Theme::Light);
        QCOMPARE(Preferences::load().pace.pause.count(), 300);
    }
};

QTEST_MAIN(SettingsTest)

} // namespace settings_test

#include "settings_test.moc"
