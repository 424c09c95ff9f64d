//! Game IDs as board text.

use ricochet_robot::{
    Board, BoardErrorCode as Code, game_board, parse, parse_all, parse_game, parse_rows,
};

const ID: &str = "0765+42+2E21BD0F+93";
const WITH_DEFLECTORS: &str = "FCDE+50+5A53F8CF52+C4 deflectors";

fn board(id: &str) -> Board {
    game_board(&parse_game(id).unwrap())
}

#[test]
fn an_id_is_a_board_wherever_text_is() {
    for id in [ID, WITH_DEFLECTORS] {
        for form in ["$", " $\r\n", "Round 3\n$", "Game: $", "solve(\"$\")"] {
            for id_text in [id.to_owned(), id.replace('+', " ").to_lowercase()] {
                let text = form.replace('$', &id_text);
                assert_eq!(parse(&text), Ok(board(id)), "{text}");
            }
        }
        assert_eq!(parse_rows(&[id]), Ok(board(id)));
        assert_eq!(parse(&board(id).to_string()), Ok(board(id)));
    }
}

#[test]
fn several_ids_each_keep_their_own_lines() {
    let text = format!("{ID}\n@rules goal-stops\n\n{WITH_DEFLECTORS}\n{ID}");
    let boards = parse_all(&text).unwrap();
    assert_eq!(boards[0].rules(), board(ID).rules().goal_stops(true));
    assert_eq!(boards[1..], [board(WITH_DEFLECTORS), board(ID)]);
    assert_eq!(parse(&text).unwrap_err().code(), Code::SeveralBoards);
}

#[test]
fn a_damaged_id_names_its_part() {
    let text = "게임\n0765+42+2E21BG0F+93";
    let error = parse(text).unwrap_err();
    assert_eq!(
        (error.code(), error.offset()),
        (Code::InvalidBoard, text.find("2E"))
    );
    let error = parse_rows(&["0765+42+2E21BD0F"]).unwrap_err();
    assert!(error.to_string().contains("the target's cell") && error.offset().is_none());
}

#[test]
fn numbers_or_an_id_beside_a_drawn_board_are_prose() {
    for caption in ["2024 12 25 10", "1000+2000+3000", ID] {
        assert_eq!(parse(&format!("{caption}\n\nR.D\n..G")), parse("R.D\n..G"));
        let error = parse(&format!("{caption}\n\nR.D\n.xG")).unwrap_err();
        assert_eq!(error.code(), Code::UnknownCell);
    }
}
