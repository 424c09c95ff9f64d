// The Korean words of the screen. Those of a report are in report/.

import { ko as report } from "./report/ko.js";

/** @type {import("./en.js").Words} */
export const ko = {
  intro:
    "프로그래머스 169199번 ‘리코쳇 로봇’, 예제는 맞는데 제출하면 틀리나요? 코드를 붙여 넣으면 가장 간단한 반례와, 그 보드에서 내 코드가 어떻게 동작하는지 보여 줍니다. 이 페이지는 코드를 어디에도 보내지 않습니다.",
  code: "내 풀이",
  paste: "Java, Python, C++, JavaScript, Kotlin, C# 코드를 붙여 넣으세요.",
  language: "언어",
  otherLanguage: "그 밖의 언어",
  noChecker:
    "Swift 등 다른 언어용 검사기는 없습니다. 아래 보드를 위에서부터 테스트 케이스로 넣어 보세요. 처음 틀리는 보드를 보면 어디를 살펴볼지 알 수 있습니다.",

  run: "검사하기",
  stop: "중지",
  running: "검사하는 중…",
  loadingPython: "Python을 불러오는 중…",
  pythonSize: "처음 검사할 때 Python(6MB)을 내려받습니다.",
  troubles: {
    noPython: "Python을 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.",
    noWorker: "검사를 시작하지 못했습니다. 페이지를 새로 고친 뒤 다시 시도하세요.",
    noBoards: "보드를 풀지 못했습니다. 페이지를 새로 고쳐 주세요.",
    noSolution: "solution 함수가 없는 파일이라 열지 않았습니다.",
  },

  finding: "검사 결과",
  findingReady: "아래에 검사 결과가 있습니다.",
  rungs: "통과한 보드",
  stale: "이 결과가 나온 뒤에 코드가 바뀌었습니다.",
  picture: (rows) => `${rows.length}행 ${rows[0].length}열 보드`,
  tooDeep:
    "재귀가 브라우저의 Python이 감당할 수 있는 깊이를 넘었습니다. 수백 단계까지 들어가는 것이 맞다면 내 컴퓨터용 검사기를 쓰세요.",
  outOfTime:
    "검사 시간을 다 써서 일부 보드는 실행하지 못했습니다. 내 컴퓨터용 검사기는 더 오래 기다립니다.",

  probe: {
    why: (name) =>
      `${name} 코드는 이 페이지에서 실행할 수 없어, 짧은 검사 코드를 덧붙여 프로그래머스 편집기에서 실행합니다.`,
    copy: "검사 코드를 붙여 복사",
    show: "검사 코드가 붙은 풀이 보기",
    needs: "검사 코드를 붙이려면 프로그래머스와 같은 형식이어야 합니다:",
    run: "프로그래머스 편집기의 코드를 복사한 것으로 바꾸고, 제출이 아닌 ‘코드 실행’을 누르세요. 예제 대신 검사 코드가 실행되므로 예제는 틀렸다고 나옵니다.",
    paste: "‘실행 결과’에 나온 내용을 모두 여기에 붙여 넣으세요.",
    remove: "제출하기 전에 검사 코드를 꼭 빼세요.",
    changed:
      "편집기에서 코드를 고쳤다면 먼저 위에 다시 붙여 넣으세요. 검사 코드는 자동으로 빠집니다.",
    copyOwn: "검사 코드 없이 복사",
    comment: "제출하기 전에 이 블록과 solution 첫머리의 호출을 지우세요",
    smallOnly:
      "검사 코드는 작은 보드만 실행합니다. 큰 보드는 내 컴퓨터에서 검사기를 실행하거나, 아래 목록의 마지막 보드들을 테스트 케이스로 넣어 확인하세요.",
    stoppedAt: (board) =>
      `출력이 중간에 끝나서 있는 부분만 사용했습니다. 출력이 잘렸거나, ${board}에서 내 코드 때문에 프로그램이 종료된 것입니다.`,
    problems: {
      empty:
        "검사 코드의 출력(#으로 시작하는 줄)이 없습니다. 컴파일 오류가 났다면 위의 코드를 고친 뒤 다시 복사하세요.",
      stale: "예전 검사 코드의 출력입니다. 코드를 다시 복사해 실행하세요.",
      shared:
        "보드마다 전역 변수를 초기화할 수 없어 결과를 믿을 수 없습니다. 내 컴퓨터에서 검사기를 실행하거나, 아래 보드를 테스트 케이스로 넣어 보세요.",
    },
  },

  download: {
    title: "내 컴퓨터에서 검사기 실행하기",
    why: "내 컴파일러로 모든 보드를 실행하고, 런타임 에러가 난 줄도 보여 줍니다.",
    save: "풀이를 고치지 말고 다음 이름으로 저장하세요:",
    beside: "같은 폴더에 검사기를 넣으세요.",
    download: (file) => `${file} 다운로드`,
    copyChecker: "코드 복사",
    run: (needs) => `그 폴더에서 다음 명령을 실행하세요(${needs} 필요).`,
    copyCommand: "명령 복사",
  },

  boards: (count) => `테스트 케이스로 쓸 보드 ${count}개`,
  judge: "프로그래머스의 ‘테스트 케이스 추가하기’에 보드와 정답을 붙여 넣으세요.",
  board: (number, rows) => `보드 ${number} (${rows.length} x ${rows[0].length})`,
  answer: "정답",
  copy: "복사",
  explain: "해설",
  copied: "복사했습니다",
  notCopied: "브라우저가 복사를 허용하지 않습니다. 직접 선택해 복사하세요.",
  report,
};
