//! The achievements by name.

use cangua_records::Achievement;

/// An achievement's name, and how it is earned.
pub fn describe(achievement: Achievement) -> (String, String) {
    use Achievement::*;
    let goal = achievement.goal();
    match achievement {
        FirstGame => (tr!("Saddled up"), tr!("Play a game to the end.")),
        Regular => (tr!("Old hoof"), tr!("Play {goal} games to the end.", goal)),
        FirstWin => (tr!("First past the post"), tr!("Win a game.")),
        Champion => (tr!("Village champion"), tr!("Win {goal} games.", goal)),
        HatTrick => (tr!("Hat trick"), tr!("Win {goal} games in a row.", goal)),
        Rainbow => (tr!("Horse of every colour"), tr!("Win with each of the four colours.")),
        GiantSlayer => (tr!("Giant slayer"), tr!("Beat a Master computer with no help.")),
        Ladder => (tr!("Top of the class"), tr!("Beat every computer level with no help.")),
        CarrotFarmer => (tr!("Carrot farmer"), tr!("Win {goal} carrots.", goal)),
        Homecoming => (tr!("Home for Tết"), tr!("Bring {goal} horses into the stable.", goal)),
        FirstKick => (tr!("Getting a kick out of it"), tr!("Kick a horse.")),
        IronHooves => (tr!("Iron hooves"), tr!("Kick {goal} horses.", goal)),
        DoubleKick => (tr!("Left, right"), tr!("Kick twice before passing the bowl.")),
        Doorstep => (tr!("Nobody home"), tr!("Kick a horse off its own stable door.")),
        Ambush => (tr!("Boo!"), tr!("Kick a horse by launching on to it.")),
        Revenge => (
            tr!("Right back at you"),
            tr!("Kick a horse of whoever kicked yours, on your very next go."),
        ),
        BackKick => (tr!("Mind the rear"), tr!("Kick backwards.")),
        FrequentFlyer => (tr!("Frequent flyer"), tr!("Fly to a door {goal} times.", goal)),
        ThauMa => (tr!("Jackpot"), tr!("Win thầu mạ.")),
        HotHand => (tr!("Hot hand"), tr!("Throw {goal} lucky rolls in a row.", goal)),
        Pacifist => (tr!("Gentle soul"), tr!("Win without kicking a horse.")),
        Untouched => (tr!("Not a scratch"), tr!("Win without a horse of yours being kicked.")),
        Comeback => (
            tr!("Back in the saddle"),
            tr!("Win a game in which your horses were kicked {goal} times.", goal),
        ),
        SapHam => (tr!("Mind the gap"), tr!("Fall into sập hầm {goal} times.", goal)),
        StillAsleep => {
            (tr!("Sleeping dice"), tr!("Throw {goal} rolls in a row without a lucky one.", goal))
        }
        PunchingBag => {
            (tr!("Football"), tr!("Have your horses kicked {goal} times in one game.", goal))
        }
        SoClose => (tr!("So close"), tr!("Have a horse kicked off its own stable door.")),
        Butterfingers => (tr!("Butterfingers"), tr!("Spill the dice {goal} times.", goal)),
        ScenicRoute => (tr!("The scenic route"), tr!("Come last {goal} times.", goal)),
        TeamFirstWin => (tr!("Stablemates"), tr!("Win a game together.")),
        TeamOldFriends => (tr!("Old friends"), tr!("Play {goal} games together.", goal)),
        TeamStreak => (tr!("Dream team"), tr!("Win {goal} games in a row together.", goal)),
        TeamStampede => (tr!("Stampede"), tr!("Kick {goal} horses between you.", goal)),
        TeamShutout => (tr!("Clean sweep"), tr!("Win before either rival has finished.")),
        TeamBruised => (
            tr!("Matching bruises"),
            tr!("Have horses kicked {goal} times between you in one game.", goal),
        ),
    }
}
