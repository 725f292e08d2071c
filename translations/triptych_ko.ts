<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name></name>
    <message>
        <source>%1: %2: error: %3</source>
        <translation>%1: %2: 오류: %3</translation>
    </message>
    <message>
        <source>%1: %2: warning: %3</source>
        <translation>%1: %2: 경고: %3</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: 문제 없음</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, found &quot;%3&quot;</source>
        <translation>%1~%2 범위의 숫자가 필요합니다(실제 값: &quot;%3&quot;)</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, found &quot;%3&quot;</source>
        <translation>%1~%2 범위의 정수가 필요합니다(실제 값: &quot;%3&quot;)</translation>
    </message>
    <message>
        <source>Set a field, as in seed=7 or player.speed=5. May be repeated.</source>
        <translation>seed=7이나 player.speed=5처럼 필드를 설정합니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>결과를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>--%1 would overwrite this file, which is being read</source>
        <translation>--%1 옵션이 지금 읽고 있는 이 파일을 덮어쓰게 됩니다</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>에디터를 엽니다.</translation>
    </message>
    <message>
        <source>Triptych is a level editor with the game inside it.</source>
        <translation>Triptych은 게임이 내장된 레벨 에디터입니다.</translation>
    </message>
    <message>
        <source>there is no display to open a window on</source>
        <translation>창을 열 디스플레이가 없습니다</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available. Install or update the graphics driver.</source>
        <translation>OpenGL 3.3을 사용할 수 없습니다. 그래픽 드라이버를 설치하거나 업데이트하세요.</translation>
    </message>
    <message>
        <source>Triptych cannot draw on this screen.</source>
        <translation>이 화면에서는 Triptych을 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1
Usage: %2. See &quot;triptych --help&quot;.</source>
        <translation>%1
사용법: %2. &quot;triptych --help&quot;를 참고하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file</source>
        <translation>&quot;%1&quot;: 그런 명령이나 파일이 없습니다</translation>
    </message>
    <message>
        <source>too few arguments</source>
        <translation>인수가 부족합니다</translation>
    </message>
    <message>
        <source>too many arguments</source>
        <translation>인수가 너무 많습니다</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the file exists already; --force replaces it</source>
        <translation>파일이 이미 있습니다. 덮어쓰려면 --force를 사용하세요</translation>
    </message>
    <message>
        <source>Write a playable starter level.</source>
        <translation>바로 플레이할 수 있는 기본 레벨을 만듭니다.</translation>
    </message>
    <message>
        <source>Replace OUT if it exists.</source>
        <translation>OUT이 이미 있으면 덮어씁니다.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Play a level, without the editor.</source>
        <translation>에디터 없이 레벨을 플레이합니다.</translation>
    </message>
    <message>
        <source>seed %1: %2 after %3 ticks</source>
        <translation>시드 %1: %3틱 후 %2</translation>
    </message>
    <message>
        <source>The bot won %1 of %2.</source>
        <translation>봇이 %2회 중 %1회 승리했습니다.</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>다음 중 하나여야 합니다: %1</translation>
    </message>
    <message>
        <source>Let a bot play a level.</source>
        <translation>봇이 레벨을 플레이하게 합니다.</translation>
    </message>
    <message>
        <source>How many runs. The default is 1.</source>
        <translation>실행 횟수입니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>Varies the play, not the level. Each further run adds 1. The default is 1.</source>
        <translation>레벨은 그대로 두고 플레이만 바꿉니다. 실행할 때마다 1씩 늘어납니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>Write the first run&apos;s replay.</source>
        <translation>첫 번째 실행의 리플레이를 저장합니다.</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture; try a smaller --scale</source>
        <translation>이미지를 만들 메모리가 부족합니다. --scale 값을 줄여 보세요</translation>
    </message>
    <message>
        <source>the name of the output must end in .png</source>
        <translation>출력 파일 이름은 .png로 끝나야 합니다</translation>
    </message>
    <message>
        <source>the picture would overwrite this file, which is the level&apos;s own art</source>
        <translation>출력 이미지가 레벨의 아트인 이 파일을 덮어쓰게 됩니다</translation>
    </message>
    <message>
        <source>Draw a whole level.</source>
        <translation>레벨 전체를 그립니다.</translation>
    </message>
    <message>
        <source>1 is full size, which is the default.</source>
        <translation>1이 원래 크기이며 기본값입니다.</translation>
    </message>
    <message>
        <source>Show the game after a bot has played N ticks, 60 a second.</source>
        <translation>봇이 N틱(초당 60틱) 플레이한 뒤의 게임 화면을 그립니다.</translation>
    </message>
    <message>
        <source>it was made on another level than %1, or on other settings</source>
        <translation>%1 이외의 레벨이나 다른 설정에서 기록되었습니다</translation>
    </message>
    <message>
        <source>%1: the replay does not verify: %2</source>
        <translation>%1: 리플레이 검증 실패: %2</translation>
    </message>
    <message>
        <source>Verified: %1 after %2 ticks, with the hash %3.</source>
        <translation>검증 완료: %2틱 후 %1, 해시 %3.</translation>
    </message>
    <message>
        <source>Simulate a replay again, and verify its result.</source>
        <translation>리플레이를 다시 시뮬레이션하여 결과를 검증합니다.</translation>
    </message>
    <message>
        <source>Also require that it was made on this level.</source>
        <translation>이 레벨에서 기록되었는지도 확인합니다.</translation>
    </message>
    <message>
        <source>Write the game&apos;s sound.</source>
        <translation>게임의 사운드를 저장합니다.</translation>
    </message>
    <message>
        <source>Write the game&apos;s state at each tick.</source>
        <translation>틱마다 게임 상태를 저장합니다.</translation>
    </message>
    <message>
        <source>seed %1: %2</source>
        <translation>시드 %1: %2</translation>
    </message>
    <message>
        <source>seed %1: %2 (has problems)</source>
        <translation>시드 %1: %2 (문제 있음)</translation>
    </message>
    <message>
        <source>the seed of a level of the mode &quot;%1&quot; gives no course</source>
        <translation>&quot;%1&quot; 모드 레벨의 시드로는 코스가 만들어지지 않습니다</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 courses have problems; &quot;triptych check&quot; names those of one seed</source>
        <translation>%1: 코스 %3개 중 %2개에 문제가 있습니다. 시드별 문제는 &quot;triptych check&quot;로 확인하세요</translation>
    </message>
    <message>
        <source>List the race courses that consecutive seeds give with a level&apos;s settings.</source>
        <translation>레벨의 설정에서 연속된 시드로 생성되는 레이스 코스를 나열합니다.</translation>
    </message>
    <message>
        <source>The first seed. The default is the level&apos;s own.</source>
        <translation>첫 번째 시드입니다. 기본값은 레벨의 시드입니다.</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>새 레벨</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>cannot read the file (%1)</source>
        <translation>파일을 읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>파일이 %1 MB보다 큽니다</translation>
    </message>
    <message>
        <source>cannot write the file (%1)</source>
        <translation>파일을 쓸 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>this list has %1 items; the limit is %2</source>
        <translation>이 목록의 항목은 %1개이지만 최대 %2개까지 허용됩니다</translation>
    </message>
    <message>
        <source>the file would be larger than %1 MB</source>
        <translation>파일이 %1 MB보다 커집니다</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1: 파일이 없습니다</translation>
    </message>
    <message>
        <source>Flip slots</source>
        <translation>슬롯 뒤집기</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>점 삭제</translation>
    </message>
    <message>
        <source>Delete slots</source>
        <translation>슬롯 삭제</translation>
    </message>
    <message>
        <source>Select &amp;All Slots</source>
        <translation>모든 슬롯 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select the whole formation.</source>
        <translation>편대 전체를 선택합니다.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Remove the selected slots, or the selected point of a path.</source>
        <translation>선택한 슬롯이나 경로에서 선택한 점을 제거합니다.</translation>
    </message>
    <message>
        <source>&amp;Mirror Symmetry</source>
        <translation>좌우 대칭(&amp;M)</translation>
    </message>
    <message>
        <source>Paint and erase both halves of the formation at once.</source>
        <translation>편대의 양쪽을 동시에 칠하고 지웁니다.</translation>
    </message>
    <message>
        <source>Flip Across</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Swap left and right in the selection, or else in the whole formation.</source>
        <translation>선택 영역의 좌우를 뒤집습니다. 선택 영역이 없으면 편대 전체를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Flip Down</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>Swap top and bottom in the selection, or else in the whole formation.</source>
        <translation>선택 영역의 상하를 뒤집습니다. 선택 영역이 없으면 편대 전체를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Use A&amp;rcade Rules</source>
        <translation>아케이드 규칙 적용(&amp;R)</translation>
    </message>
    <message>
        <source>Set the rules, and the scores of bees, butterflies and bosses, to those of the arcade game.</source>
        <translation>규칙과 벌, 나비, 보스의 점수를 아케이드 게임과 같게 설정합니다.</translation>
    </message>
    <message>
        <source>Use arcade rules</source>
        <translation>아케이드 규칙 적용</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source>Add stage</source>
        <translation>스테이지 추가</translation>
    </message>
    <message>
        <source>Paste stage</source>
        <translation>스테이지 붙여넣기</translation>
    </message>
    <message>
        <source>The clipboard holds no stage.</source>
        <translation>클립보드에 스테이지가 없습니다.</translation>
    </message>
    <message>
        <source>Reorder stages</source>
        <translation>스테이지 순서 변경</translation>
    </message>
    <message>
        <source>&amp;Copy Stage</source>
        <translation>스테이지 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the stage, with the enemy types and paths that it needs.</source>
        <translation>스테이지를 필요한 적 유형 및 경로와 함께 복사합니다.</translation>
    </message>
    <message>
        <source>&amp;Paste Stage</source>
        <translation>스테이지 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Add the copied stage after this one.</source>
        <translation>복사한 스테이지를 이 스테이지 뒤에 추가합니다.</translation>
    </message>
    <message>
        <source>Add &amp;Stage</source>
        <translation>스테이지 추가(&amp;S)</translation>
    </message>
    <message>
        <source>Add an empty stage after this one.</source>
        <translation>이 스테이지 뒤에 빈 스테이지를 추가합니다.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Stage</source>
        <translation>스테이지 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Add a copy of this stage after it.</source>
        <translation>이 스테이지의 사본을 바로 뒤에 추가합니다.</translation>
    </message>
    <message>
        <source>Duplicate stage</source>
        <translation>스테이지 복제</translation>
    </message>
    <message>
        <source>Move Stage &amp;Earlier</source>
        <translation>스테이지 앞으로 이동(&amp;E)</translation>
    </message>
    <message>
        <source>Play this stage one sooner.</source>
        <translation>이 스테이지의 순서를 하나 앞당깁니다.</translation>
    </message>
    <message>
        <source>Move Stage &amp;Later</source>
        <translation>스테이지 뒤로 이동(&amp;L)</translation>
    </message>
    <message>
        <source>Play this stage one later.</source>
        <translation>이 스테이지의 순서를 하나 늦춥니다.</translation>
    </message>
    <message>
        <source>Remove Stage</source>
        <translation>스테이지 제거</translation>
    </message>
    <message>
        <source>Take this stage out of the campaign.</source>
        <translation>이 스테이지를 캠페인에서 제거합니다.</translation>
    </message>
    <message>
        <source>Remove stage</source>
        <translation>스테이지 제거</translation>
    </message>
    <message>
        <source>Add wave</source>
        <translation>웨이브 추가</translation>
    </message>
    <message>
        <source>Remove wave</source>
        <translation>웨이브 제거</translation>
    </message>
    <message>
        <source>Add &amp;Wave</source>
        <translation>웨이브 추가(&amp;W)</translation>
    </message>
    <message>
        <source>Add a wave after the last. The selected slots move to it.</source>
        <translation>맨 뒤에 웨이브를 추가합니다. 선택한 슬롯은 새 웨이브로 옮겨집니다.</translation>
    </message>
    <message>
        <source>Remove Wave</source>
        <translation>웨이브 제거</translation>
    </message>
    <message>
        <source>Remove the selected wave. Its slots join the others.</source>
        <translation>선택한 웨이브를 제거합니다. 그 슬롯은 다른 웨이브에 합류합니다.</translation>
    </message>
    <message>
        <source>Show &amp;Formation</source>
        <translation>편대 보기(&amp;F)</translation>
    </message>
    <message>
        <source>Put the playhead at the start, where the formation is shown at rest.</source>
        <translation>재생 헤드를 처음으로 옮겨 정지 상태의 편대를 표시합니다.</translation>
    </message>
    <message>
        <source>Playhead &amp;Back</source>
        <translation>재생 헤드 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Show the stage a tenth of a second earlier.</source>
        <translation>0.1초 전의 스테이지를 표시합니다.</translation>
    </message>
    <message>
        <source>Playhead &amp;On</source>
        <translation>재생 헤드 앞으로(&amp;O)</translation>
    </message>
    <message>
        <source>Show the stage a tenth of a second later.</source>
        <translation>0.1초 후의 스테이지를 표시합니다.</translation>
    </message>
    <message>
        <source>Difficulty across the stages</source>
        <translation>스테이지별 난이도</translation>
    </message>
    <message>
        <source>Each stage from left to right. Click one to open it, or drag a point to change its value.</source>
        <translation>스테이지가 왼쪽부터 차례로 표시됩니다. 클릭하여 열거나 점을 드래그하여 값을 바꾸세요.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>슬롯</translation>
    </message>
    <message>
        <source>%1 slots</source>
        <translation>슬롯 %1개</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Enemy type</source>
        <translation>적 유형</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 · wave %2 · %3</source>
        <translation>%1 · 웨이브 %2 · %3</translation>
    </message>
    <message>
        <source>The image could not be added.</source>
        <translation>이미지를 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>브러시</translation>
    </message>
    <message>
        <source>Drag to paint enemies, who join a wave by themselves. Right-click takes a type. M turns symmetry on or off.</source>
        <translation>드래그하여 적을 칠하세요. 적은 자동으로 웨이브에 합류합니다. 우클릭: 유형 추출. M: 대칭 켜기/끄기.</translation>
    </message>
    <message>
        <source>Paint formation</source>
        <translation>편대 칠하기</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Drag to remove enemies. M turns symmetry on or off.</source>
        <translation>드래그하여 적을 제거하세요. M: 대칭 켜기/끄기.</translation>
    </message>
    <message>
        <source>Erase formation</source>
        <translation>편대 지우기</translation>
    </message>
    <message>
        <source>Wave Slots</source>
        <translation>웨이브 슬롯</translation>
    </message>
    <message>
        <source>Click slots in the order in which they should enter with the selected wave. Right-click takes a slot&apos;s wave.</source>
        <translation>선택한 웨이브에서 진입할 순서대로 슬롯을 클릭하세요. 우클릭: 슬롯의 웨이브 선택.</translation>
    </message>
    <message>
        <source>Choose wave&apos;s slots</source>
        <translation>웨이브 슬롯 지정</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Click or drag a box to select slots, and drag them to move. Shift adds. X and Y flip. Space-drag pans.</source>
        <translation>클릭하거나 상자를 그려 슬롯을 선택하고 드래그하여 옮기세요. Shift: 추가. X, Y: 뒤집기. Space+드래그: 화면 이동.</translation>
    </message>
    <message>
        <source>Move slots</source>
        <translation>슬롯 이동</translation>
    </message>
    <message>
        <source>New Galaga level</source>
        <translation>새 갤러그 레벨</translation>
    </message>
    <message>
        <source>Formations, paths and waves</source>
        <translation>편대, 경로, 웨이브</translation>
    </message>
    <message>
        <source>Enemy types</source>
        <translation>적 유형</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Add a ready-made path</source>
        <translation>프리셋 경로 추가</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>적</translation>
    </message>
    <message>
        <source>%1 · entry</source>
        <translation>%1 · 진입</translation>
    </message>
    <message>
        <source>%1 · dive</source>
        <translation>%1 · 급강하</translation>
    </message>
    <message>
        <source>Never dives</source>
        <translation>급강하 안 함</translation>
    </message>
    <message>
        <source>%1 paths</source>
        <translation>경로 %1개</translation>
    </message>
    <message>
        <source>Change dive paths</source>
        <translation>급강하 경로 변경</translation>
    </message>
    <message>
        <source>Add enemy type</source>
        <translation>적 유형 추가</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>Add Enemy &amp;Type</source>
        <translation>적 유형 추가(&amp;T)</translation>
    </message>
    <message>
        <source>Add a kind of enemy. Dropping a PNG on the window does this too.</source>
        <translation>적 유형을 추가합니다. PNG를 창에 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>Duplicate Enemy Type</source>
        <translation>적 유형 복제</translation>
    </message>
    <message>
        <source>Add a copy of the selected enemy type.</source>
        <translation>선택한 적 유형의 사본을 추가합니다.</translation>
    </message>
    <message>
        <source>Remove Enemy Type</source>
        <translation>적 유형 제거</translation>
    </message>
    <message>
        <source>Remove the selected enemy type, with its slots in all stages.</source>
        <translation>선택한 적 유형과 모든 스테이지에 있는 해당 슬롯을 제거합니다.</translation>
    </message>
    <message>
        <source>Remove enemy type</source>
        <translation>적 유형 제거</translation>
    </message>
    <message>
        <source>Add path</source>
        <translation>경로 추가</translation>
    </message>
    <message>
        <source>%1 mirrored</source>
        <translation>%1 반전</translation>
    </message>
    <message>
        <source>Draw New &amp;Path</source>
        <translation>새 경로 그리기(&amp;P)</translation>
    </message>
    <message>
        <source>Start a path, then click on the field for each point. The selected wave takes it.</source>
        <translation>경로를 시작한 뒤 플레이 영역을 클릭하여 점을 찍으세요. 선택한 웨이브가 이 경로를 사용합니다.</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>경로 %1</translation>
    </message>
    <message>
        <source>Add Path: %1</source>
        <translation>경로 추가: %1</translation>
    </message>
    <message>
        <source>Add a ready-made path, to use as it is or to reshape.</source>
        <translation>그대로 쓰거나 고쳐 쓸 수 있는 프리셋 경로를 추가합니다.</translation>
    </message>
    <message>
        <source>Add Mirrored Copy of Path</source>
        <translation>경로의 반전 사본 추가</translation>
    </message>
    <message>
        <source>Add a copy of the selected path with left and right swapped.</source>
        <translation>선택한 경로의 좌우를 뒤집은 사본을 추가합니다.</translation>
    </message>
    <message>
        <source>Remove Path</source>
        <translation>경로 제거</translation>
    </message>
    <message>
        <source>Remove the selected path. Waves that fly it take another.</source>
        <translation>선택한 경로를 제거합니다. 이 경로를 쓰던 웨이브는 다른 경로를 사용합니다.</translation>
    </message>
    <message>
        <source>Remove path</source>
        <translation>경로 제거</translation>
    </message>
    <message>
        <source>Drag points and handles. Click the curve to insert a point, or elsewhere to extend it. Shift moves it all.</source>
        <translation>점과 핸들을 드래그하세요. 곡선 클릭: 점 삽입. 다른 곳 클릭: 연장. Shift: 전체 이동.</translation>
    </message>
    <message>
        <source>Challenging · enemies: %1</source>
        <translation>챌린징 · 적: %1</translation>
    </message>
    <message>
        <source>Enemies: %1</source>
        <translation>적: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Drag along the ruler to see the stage at that moment, and press F6 to play from there.
Drag a bar to retime its wave, or its right end to change the spacing. Ctrl turns snapping off.</source>
        <translation>눈금자를 드래그하여 그 시점의 스테이지를 보고, F6을 눌러 거기서부터 플레이하세요.
막대를 드래그하면 웨이브의 타이밍이, 오른쪽 끝을 드래그하면 간격이 바뀝니다. Ctrl: 스냅 끄기.</translation>
    </message>
    <message>
        <source>Retime wave</source>
        <translation>웨이브 타이밍 변경</translation>
    </message>
    <message>
        <source>Space wave</source>
        <translation>웨이브 간격 변경</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>경로 없음</translation>
    </message>
    <message>
        <source>Paint enemies, and their waves appear here.</source>
        <translation>적을 칠하면 여기에 웨이브가 표시됩니다.</translation>
    </message>
    <message>
        <source>The first of the tiles in hand runs through all of them.</source>
        <translation>선택한 타일 중 첫 타일이 선택한 타일 전체를 차례로 재생합니다.</translation>
    </message>
    <message>
        <source>Remove the animation</source>
        <translation>애니메이션 제거</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>Drag over several tiles in the palette to animate the first through all of them.</source>
        <translation>팔레트에서 여러 타일을 드래그하면 첫 타일이 그 타일들을 차례로 재생하게 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Duration of each frame</source>
        <translation>프레임당 지속 시간</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Animate tile</source>
        <translation>타일 애니메이션 설정</translation>
    </message>
    <message>
        <source>Remove animation</source>
        <translation>애니메이션 제거</translation>
    </message>
    <message>
        <source>Change frame duration</source>
        <translation>프레임 지속 시간 변경</translation>
    </message>
    <message>
        <source>Through these %1</source>
        <translation>이 %1개로 설정</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>프레임: %1</translation>
    </message>
    <message>
        <source>Select several tiles</source>
        <translation>여러 타일 선택</translation>
    </message>
    <message>
        <source>Drag to move</source>
        <translation>드래그하여 이동</translation>
    </message>
    <message>
        <source>Shift adds, Ctrl subtracts. Drag the selection to move it with its height and objects.</source>
        <translation>Shift: 추가. Ctrl: 빼기. 선택 영역을 드래그하면 높이, 오브젝트와 함께 이동합니다.</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>셀 선택</translation>
    </message>
    <message>
        <source>Drag to select a rectangle.</source>
        <translation>드래그하여 사각형 영역을 선택하세요.</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>마술봉</translation>
    </message>
    <message>
        <source>Click to select the joined cells of one tile and height.</source>
        <translation>클릭하여 타일과 높이가 같은 이어진 셀을 선택하세요.</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>같은 타일 선택</translation>
    </message>
    <message>
        <source>Click to select every cell with that tile.</source>
        <translation>클릭하여 그 타일이 있는 모든 셀을 선택하세요.</translation>
    </message>
    <message>
        <source>The images could not be added.</source>
        <translation>이미지를 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>이미지 추가</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>레이어 숨기기</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>레이어 표시</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>레이어 잠금 해제</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>레이어 잠그기</translation>
    </message>
    <message>
        <source>Cell %1, %2 · height %3</source>
        <translation>셀 %1, %2 · 높이 %3</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>절벽</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Custom Fields of the Tiles of %1</source>
        <translation>%1 타일의 커스텀 필드</translation>
    </message>
    <message>
        <source>Custom Fields of %1</source>
        <translation>%1의 커스텀 필드</translation>
    </message>
    <message>
        <source>Custom Fields of Layers</source>
        <translation>레이어의 커스텀 필드</translation>
    </message>
    <message>
        <source>Custom Fields of the Level</source>
        <translation>레벨의 커스텀 필드</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>커스텀 필드</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>필드 추가</translation>
    </message>
    <message>
        <source>Remove the field, and every value of it</source>
        <translation>필드와 그 값을 모두 제거</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>필드 추가</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>The choices, with commas between them</source>
        <translation>쉼표로 구분한 선택지</translation>
    </message>
    <message>
        <source>A field holds something for your own game to read: a number, a text, a point, another object and so on. Press Add Field to make one.</source>
        <translation>필드에는 숫자, 텍스트, 점, 다른 오브젝트 등 직접 만든 게임에서 읽을 값을 담습니다. 필드 추가를 눌러 만드세요.</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Remove field</source>
        <translation>필드 제거</translation>
    </message>
    <message>
        <source>Change choices</source>
        <translation>선택지 변경</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>필드 추가</translation>
    </message>
    <message>
        <source>%1 (list: %2)</source>
        <translation>%1 (목록: %2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>높이 %1</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>레이어 이름 변경</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>잠금 해제됨</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>지면</translation>
    </message>
    <message>
        <source>Top corner</source>
        <translation>위쪽 모서리</translation>
    </message>
    <message>
        <source>Right corner</source>
        <translation>오른쪽 모서리</translation>
    </message>
    <message>
        <source>Bottom corner</source>
        <translation>아래쪽 모서리</translation>
    </message>
    <message>
        <source>Left corner</source>
        <translation>왼쪽 모서리</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>The number of cells along x and along y.</source>
        <translation>x축과 y축 방향의 셀 수입니다.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>The part of the map that stays where it is. Cells are added or cut off elsewhere.</source>
        <translation>맵에서 제자리에 남는 부분입니다. 셀은 그 밖의 쪽에서 추가되거나 잘립니다.</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>층 %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>레이어 %1</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>레이어 순서 변경</translation>
    </message>
    <message>
        <source>Grow island</source>
        <translation>섬 생성</translation>
    </message>
    <message>
        <source>Grow Landscape</source>
        <translation>랜드스케이프 생성</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>맵 크기 조정</translation>
    </message>
    <message>
        <source>Add &amp;Layer</source>
        <translation>레이어 추가(&amp;L)</translation>
    </message>
    <message>
        <source>Add a layer that lies on the ground, above the current one.</source>
        <translation>지면을 따라 놓이는 레이어를 현재 레이어 위에 추가합니다.</translation>
    </message>
    <message>
        <source>Add Bridge or Upper &amp;Floor</source>
        <translation>다리 또는 위층 추가(&amp;F)</translation>
    </message>
    <message>
        <source>Add a layer that lies at its own height. By its key, it takes the height under the pointer.</source>
        <translation>자체 높이에 놓이는 레이어를 추가합니다. 단축키로 추가하면 포인터 위치의 높이를 사용합니다.</translation>
    </message>
    <message>
        <source>Move Layer &amp;Up</source>
        <translation>레이어 위로 이동(&amp;U)</translation>
    </message>
    <message>
        <source>Draw the layer over the next one.</source>
        <translation>레이어를 다음 레이어 위에 그립니다.</translation>
    </message>
    <message>
        <source>Move Layer &amp;Down</source>
        <translation>레이어 아래로 이동(&amp;D)</translation>
    </message>
    <message>
        <source>Draw the layer under the one before.</source>
        <translation>레이어를 이전 레이어 아래에 그립니다.</translation>
    </message>
    <message>
        <source>&amp;Hide Layer</source>
        <translation>레이어 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Hide or show the current layer.</source>
        <translation>현재 레이어를 숨기거나 표시합니다.</translation>
    </message>
    <message>
        <source>Loc&amp;k Layer</source>
        <translation>레이어 잠그기(&amp;K)</translation>
    </message>
    <message>
        <source>Keep the current layer and its objects from being changed.</source>
        <translation>현재 레이어와 그 오브젝트가 변경되지 않게 합니다.</translation>
    </message>
    <message>
        <source>Re&amp;move Layer</source>
        <translation>레이어 제거(&amp;M)</translation>
    </message>
    <message>
        <source>Remove the layer, with the objects on it.</source>
        <translation>레이어와 그 위의 오브젝트를 제거합니다.</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>레이어 제거</translation>
    </message>
    <message>
        <source>Re&amp;size Map…</source>
        <translation>맵 크기 조정(&amp;S)…</translation>
    </message>
    <message>
        <source>Add cells or cut them off, on any side.</source>
        <translation>원하는 쪽에 셀을 추가하거나 잘라 냅니다.</translation>
    </message>
    <message>
        <source>Cro&amp;p to Selection</source>
        <translation>선택 영역으로 자르기(&amp;P)</translation>
    </message>
    <message>
        <source>Keep only the box around the selected cells.</source>
        <translation>선택한 셀을 둘러싼 사각형 영역만 남깁니다.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
    <message>
        <source>Rotate Map Right</source>
        <translation>맵 오른쪽으로 회전</translation>
    </message>
    <message>
        <source>Turn the whole map clockwise.</source>
        <translation>맵 전체를 시계 방향으로 회전합니다.</translation>
    </message>
    <message>
        <source>Rotate map</source>
        <translation>맵 회전</translation>
    </message>
    <message>
        <source>Rotate Map Left</source>
        <translation>맵 왼쪽으로 회전</translation>
    </message>
    <message>
        <source>Turn the whole map anticlockwise.</source>
        <translation>맵 전체를 시계 반대 방향으로 회전합니다.</translation>
    </message>
    <message>
        <source>Mirror Map Across</source>
        <translation>맵 좌우 반전</translation>
    </message>
    <message>
        <source>Swap left and right in the whole map.</source>
        <translation>맵 전체의 좌우를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Mirror map</source>
        <translation>맵 반전</translation>
    </message>
    <message>
        <source>Mirror Map Down</source>
        <translation>맵 상하 반전</translation>
    </message>
    <message>
        <source>Swap top and bottom in the whole map.</source>
        <translation>맵 전체의 상하를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Grow La&amp;ndscape…</source>
        <translation>랜드스케이프 생성(&amp;N)…</translation>
    </message>
    <message>
        <source>Give the map, or the selection, seeded hills and water, with the tiles in hand.</source>
        <translation>선택한 타일로 맵이나 선택 영역에 시드에 따른 언덕과 물을 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Grow Island from Seed</source>
        <translation>시드로 섬 생성(&amp;G)</translation>
    </message>
    <message>
        <source>Replace the map with the playable island that the level&apos;s seed and size give.</source>
        <translation>레벨의 시드와 크기로 플레이 가능한 섬을 생성하여 맵을 대체합니다.</translation>
    </message>
    <message>
        <source>&amp;Clear Map</source>
        <translation>맵 비우기(&amp;C)</translation>
    </message>
    <message>
        <source>Remove all ground, layers and objects. The palette stays.</source>
        <translation>지면, 레이어, 오브젝트를 모두 제거합니다. 팔레트는 유지됩니다.</translation>
    </message>
    <message>
        <source>Clear map</source>
        <translation>맵 비우기</translation>
    </message>
    <message>
        <source>New isometric level</source>
        <translation>새 아이소메트릭 레벨</translation>
    </message>
    <message>
        <source>Paint a map with real height</source>
        <translation>높낮이가 있는 맵 그리기</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>선택 영역 이동</translation>
    </message>
    <message>
        <source>Rotate selection</source>
        <translation>선택 영역 회전</translation>
    </message>
    <message>
        <source>Mirror selection</source>
        <translation>선택 영역 반전</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>오브젝트 배치</translation>
    </message>
    <message>
        <source>Click to place the object, or drag to place one on each cell. Ctrl places off the grid. Z turns it.</source>
        <translation>클릭하여 오브젝트를 배치하거나 드래그하여 셀마다 배치하세요. Ctrl: 그리드 무시. Z: 회전.</translation>
    </message>
    <message>
        <source>Over the edge of the map</source>
        <translation>맵 가장자리를 벗어남</translation>
    </message>
    <message>
        <source>The start is on a locked layer</source>
        <translation>시작 지점이 잠긴 레이어에 있음</translation>
    </message>
    <message>
        <source>In the way: %1</source>
        <translation>가로막힘: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 배치</translation>
    </message>
    <message>
        <source>Add zone</source>
        <translation>구역 추가</translation>
    </message>
    <message>
        <source>Rectangle Zone</source>
        <translation>사각형 구역</translation>
    </message>
    <message>
        <source>Drag over cells to make a zone. Choose a zone type in the palette to say what it does.</source>
        <translation>셀 위를 드래그하여 구역을 만드세요. 구역의 기능은 팔레트에서 구역 유형을 골라 정합니다.</translation>
    </message>
    <message>
        <source>Polygon Zone</source>
        <translation>다각형 구역</translation>
    </message>
    <message>
        <source>Click each corner, then the first or the last again to close the zone. Ctrl places off the grid. Esc starts over.</source>
        <translation>꼭짓점을 차례로 클릭한 뒤 첫 점이나 마지막 점을 다시 클릭하여 구역을 닫으세요. Ctrl: 그리드 무시. Esc: 처음부터 다시.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 (%2, %3)</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>오브젝트 검색</translation>
    </message>
    <message>
        <source>Search names, types and values</source>
        <translation>이름, 유형, 값 검색</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>The ground is locked</source>
        <translation>지면이 잠겨 있음</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 잠김</translation>
    </message>
    <message>
        <source>Drag to paint. Right-click takes a tile from the map, and right-drag takes a stamp. [ and ] change the size.</source>
        <translation>드래그하여 칠하세요. 우클릭: 맵에서 타일 추출. 우클릭 드래그: 스탬프 추출. [, ]: 크기 조절.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>Drag to clear the current layer. On the ground this leaves a hole.</source>
        <translation>드래그하여 현재 레이어를 지우세요. 지면에서는 구멍이 남습니다.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Drag to paint a line as wide as the brush. Shift keeps it along the grid.</source>
        <translation>드래그하여 브러시 굵기의 선을 그리세요. Shift: 그리드 방향으로 고정.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Click to fill the joined cells of one tile and height. Shift fills the whole selection, or the whole map.</source>
        <translation>클릭하여 타일과 높이가 같은 이어진 셀을 채우세요. Shift: 선택 영역 또는 맵 전체 채우기.</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Click to take a tile or an object from the map, or drag to take a stamp. The right button does this in any tool.</source>
        <translation>클릭하여 맵에서 타일이나 오브젝트를 추출하거나 드래그하여 스탬프를 추출하세요. 어느 도구에서든 오른쪽 버튼으로 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Drag to fill a rectangle. Shift makes a square. Ctrl paints only a rim as wide as the brush.</source>
        <translation>드래그하여 사각형을 채우세요. Shift: 정사각형. Ctrl: 브러시 굵기의 테두리만 칠하기.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>타원</translation>
    </message>
    <message>
        <source>Drag to fill an ellipse. Shift makes a circle. Ctrl paints only a rim as wide as the brush.</source>
        <translation>드래그하여 타원을 채우세요. Shift: 원. Ctrl: 브러시 굵기의 테두리만 칠하기.</translation>
    </message>
    <message>
        <source>No object types yet. Choose a tile and press +.</source>
        <translation>아직 오브젝트 유형이 없습니다. 타일을 고르고 +를 누르세요.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>스탬프</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>오브젝트 유형</translation>
    </message>
    <message>
        <source>Add object type</source>
        <translation>오브젝트 유형 추가</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>스탬프 %1</translation>
    </message>
    <message>
        <source>Save stamp</source>
        <translation>스탬프 저장</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>브러시 작게</translation>
    </message>
    <message>
        <source>Make the brush narrower.</source>
        <translation>브러시 크기를 줄입니다.</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>브러시 크게</translation>
    </message>
    <message>
        <source>Make the brush wider.</source>
        <translation>브러시 크기를 키웁니다.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>흩뿌리기</translation>
    </message>
    <message>
        <source>Paint the tiles in hand at random, each as often as its weight says.</source>
        <translation>선택한 타일을 각각의 가중치에 따라 무작위로 칠합니다.</translation>
    </message>
    <message>
        <source>Save Stamp</source>
        <translation>스탬프 저장</translation>
    </message>
    <message>
        <source>Keep the selected cells&apos; tiles, or else the tiles in hand, in the palette.</source>
        <translation>선택한 셀의 타일을 팔레트에 저장합니다. 선택한 셀이 없으면 현재 고른 타일을 저장합니다.</translation>
    </message>
    <message>
        <source>Remove Stamp</source>
        <translation>스탬프 제거</translation>
    </message>
    <message>
        <source>Remove the saved stamp that is in hand.</source>
        <translation>저장된 스탬프 중 선택한 것을 제거합니다.</translation>
    </message>
    <message>
        <source>Remove stamp</source>
        <translation>스탬프 제거</translation>
    </message>
    <message>
        <source>Add Tileset of Separate &amp;Images…</source>
        <translation>개별 이미지로 타일셋 추가(&amp;I)…</translation>
    </message>
    <message>
        <source>Make a tileset in which each image is one tile.</source>
        <translation>이미지 하나가 타일 하나인 타일셋을 만듭니다.</translation>
    </message>
    <message>
        <source>Add Images to Tileset…</source>
        <translation>타일셋에 이미지 추가…</translation>
    </message>
    <message>
        <source>Add more tiles to the collection in the palette.</source>
        <translation>팔레트의 컬렉션에 타일을 더 추가합니다.</translation>
    </message>
    <message>
        <source>Mark T&amp;errains…</source>
        <translation>지형 마킹(&amp;E)…</translation>
    </message>
    <message>
        <source>Say which terrain lies where on the tileset&apos;s tiles, so that it borders itself.</source>
        <translation>타일셋의 타일에서 어느 부분이 어떤 지형인지 지정하여 경계가 자동으로 이어지게 합니다.</translation>
    </message>
    <message>
        <source>Add &amp;Built-in Art</source>
        <translation>기본 제공 아트 추가(&amp;B)</translation>
    </message>
    <message>
        <source>Add whichever of the built-in tilesets and object types the level lacks.</source>
        <translation>기본 제공 타일셋과 오브젝트 유형 중 레벨에 없는 것을 추가합니다.</translation>
    </message>
    <message>
        <source>Add built-in art</source>
        <translation>기본 제공 아트 추가</translation>
    </message>
    <message>
        <source>&amp;Remove Tileset</source>
        <translation>타일셋 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the tileset in the palette, with all that is made of it.</source>
        <translation>팔레트의 타일셋과 그것으로 만든 것을 모두 제거합니다.</translation>
    </message>
    <message>
        <source>Remove tileset</source>
        <translation>타일셋 제거</translation>
    </message>
    <message>
        <source>Make &amp;Object Type from Tile</source>
        <translation>타일로 오브젝트 유형 만들기(&amp;O)</translation>
    </message>
    <message>
        <source>Turn the tile in the palette into something to place.</source>
        <translation>팔레트의 타일을 배치할 수 있는 오브젝트로 만듭니다.</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>오브젝트 %1</translation>
    </message>
    <message>
        <source>Add &amp;Zone Type</source>
        <translation>구역 유형 추가(&amp;Z)</translation>
    </message>
    <message>
        <source>Define a kind of area, with a role and fields of its own.</source>
        <translation>고유한 역할과 필드가 있는 구역 유형을 정의합니다.</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>구역 %1</translation>
    </message>
    <message>
        <source>Remove Object &amp;Type</source>
        <translation>오브젝트 유형 제거(&amp;T)</translation>
    </message>
    <message>
        <source>Remove the object type in the palette, with all objects of that type.</source>
        <translation>팔레트의 오브젝트 유형과 그 유형의 오브젝트를 모두 제거합니다.</translation>
    </message>
    <message>
        <source>Remove object type</source>
        <translation>오브젝트 유형 제거</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>경사로</translation>
    </message>
    <message>
        <source>Click at the foot of a ledge to build a ramp up it, and again to remove it. Shift builds stairs.</source>
        <translation>턱 바로 아래를 클릭하여 경사로를 만들고, 다시 클릭하여 제거하세요. Shift: 계단 만들기.</translation>
    </message>
    <message>
        <source>Build ramp</source>
        <translation>경사로 만들기</translation>
    </message>
    <message>
        <source>Cliff Brush</source>
        <translation>절벽 브러시</translation>
    </message>
    <message>
        <source>Drag to make cliffs of the tile. Shift paints only the step under the pointer. Ctrl gives back their own.</source>
        <translation>드래그하여 절벽을 이 타일로 칠하세요. Shift: 포인터 위치의 한 단만 칠하기. Ctrl: 원래 절벽으로 복원.</translation>
    </message>
    <message>
        <source>Paint cliff</source>
        <translation>절벽 칠하기</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>높이기</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>지면 높이기</translation>
    </message>
    <message>
        <source>Drag to raise the ground by one step. Shift lowers it. [ and ] change the size.</source>
        <translation>드래그하여 지면을 한 단 높이세요. Shift: 낮추기. [, ]: 크기 조절.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>낮추기</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>지면 낮추기</translation>
    </message>
    <message>
        <source>Drag to lower the ground by one step. Shift raises it. [ and ] change the size.</source>
        <translation>드래그하여 지면을 한 단 낮추세요. Shift: 높이기. [, ]: 크기 조절.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>평탄화</translation>
    </message>
    <message>
        <source>Flatten ground</source>
        <translation>지면 평탄화</translation>
    </message>
    <message>
        <source>Drag to bring the ground to the height at which you began.</source>
        <translation>드래그하여 지면을 드래그를 시작한 곳의 높이에 맞추세요.</translation>
    </message>
    <message>
        <source>Set Height</source>
        <translation>높이 설정</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>높이 설정</translation>
    </message>
    <message>
        <source>Drag to bring the ground to the height in the palette. Right-click or Alt-click takes a height from the map.</source>
        <translation>드래그하여 지면을 팔레트의 높이에 맞추세요. 우클릭 또는 Alt+클릭: 맵에서 높이 추출.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>다듬기</translation>
    </message>
    <message>
        <source>Smooth ground</source>
        <translation>지면 다듬기</translation>
    </message>
    <message>
        <source>Drag to even each cell out among its neighbours. Stroke again for gentler slopes.</source>
        <translation>드래그하여 각 셀의 높이를 주변과 고르게 맞추세요. 반복할수록 경사가 완만해집니다.</translation>
    </message>
    <message>
        <source>Roughen</source>
        <translation>거칠게</translation>
    </message>
    <message>
        <source>Roughen ground</source>
        <translation>지면 거칠게 하기</translation>
    </message>
    <message>
        <source>Drag to move cells up or down a step at random.</source>
        <translation>드래그하여 셀을 무작위로 한 단씩 높이거나 낮추세요.</translation>
    </message>
    <message>
        <source>Click or drag a box to select objects, and drag them to move. Shift adds. Ctrl moves off the grid. Alt-click removes a zone&apos;s corner.</source>
        <translation>클릭하거나 상자를 그려 오브젝트를 선택하고 드래그하여 옮기세요. Shift: 추가. Ctrl: 그리드 무시. Alt+클릭: 구역의 꼭짓점 제거.</translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation>다른 것에 가로막힘</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>점 이동</translation>
    </message>
    <message>
        <source>Move objects</source>
        <translation>오브젝트 이동</translation>
    </message>
    <message>
        <source>The clipboard holds no part of an isometric level.</source>
        <translation>클립보드에 아이소메트릭 레벨의 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>Take the selection to the clipboard, with its height and objects.</source>
        <translation>선택 영역을 높이, 오브젝트와 함께 클립보드로 옮깁니다.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection. With the ground as the current layer, all that is on it comes too.</source>
        <translation>선택 영역을 복사합니다. 현재 레이어가 지면이면 그 위의 모든 것이 함께 복사됩니다.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste at the pointer, also from another level. Drag it from there without harm to what it covers.</source>
        <translation>포인터 위치에 붙여넣습니다. 다른 레벨에서 복사한 것도 됩니다. 이어서 드래그해도 가려졌던 부분은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>복제(&amp;L)</translation>
    </message>
    <message>
        <source>Put a copy of the selection beside it.</source>
        <translation>선택 영역의 사본을 그 옆에 놓습니다.</translation>
    </message>
    <message>
        <source>Remove what is selected.</source>
        <translation>선택한 것을 제거합니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select every cell of the map.</source>
        <translation>맵의 모든 셀을 선택합니다.</translation>
    </message>
    <message>
        <source>Select All &amp;Objects</source>
        <translation>모든 오브젝트 선택(&amp;O)</translation>
    </message>
    <message>
        <source>Select every object of the level.</source>
        <translation>레벨의 모든 오브젝트를 선택합니다.</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>선택 반전(&amp;I)</translation>
    </message>
    <message>
        <source>Select the cells that are not selected.</source>
        <translation>선택되지 않은 셀을 선택합니다.</translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation>오른쪽으로 회전(&amp;G)</translation>
    </message>
    <message>
        <source>Turn the selection, or else the stamp or object in hand, clockwise.</source>
        <translation>선택 영역을 시계 방향으로 회전합니다. 선택 영역이 없으면 현재 고른 스탬프나 오브젝트를 회전합니다.</translation>
    </message>
    <message>
        <source>Rotate L&amp;eft</source>
        <translation>왼쪽으로 회전(&amp;E)</translation>
    </message>
    <message>
        <source>Turn the selection, or else the stamp or object in hand, anticlockwise.</source>
        <translation>선택 영역을 시계 반대 방향으로 회전합니다. 선택 영역이 없으면 현재 고른 스탬프나 오브젝트를 회전합니다.</translation>
    </message>
    <message>
        <source>&amp;Flip Across</source>
        <translation>좌우 뒤집기(&amp;F)</translation>
    </message>
    <message>
        <source>Swap left and right in the selection, or else in what is in hand.</source>
        <translation>선택 영역의 좌우를 뒤집습니다. 선택 영역이 없으면 현재 고른 것을 뒤집습니다.</translation>
    </message>
    <message>
        <source>Flip Do&amp;wn</source>
        <translation>상하 뒤집기(&amp;W)</translation>
    </message>
    <message>
        <source>Swap top and bottom in the selection, or else in what is in hand.</source>
        <translation>선택 영역의 상하를 뒤집습니다. 선택 영역이 없으면 현재 고른 것을 뒤집습니다.</translation>
    </message>
    <message>
        <source>Tile %1, %2</source>
        <translation>타일 %1, %2</translation>
    </message>
    <message>
        <source>No tiles to show. Drop a PNG on the window to add a tileset.</source>
        <translation>표시할 타일이 없습니다. PNG를 창에 끌어다 놓아 타일셋을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>오브젝트 %1개</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (잠김)</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Object type</source>
        <translation>오브젝트 유형</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>타일 %1개</translation>
    </message>
    <message>
        <source>From this tile</source>
        <translation>이 타일로 생성</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>스탬프</translation>
    </message>
    <message>
        <source>Mark Terrains</source>
        <translation>지형 마킹</translation>
    </message>
    <message>
        <source>Terrain sets and terrains</source>
        <translation>지형 세트와 지형</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>모서리 세트</translation>
    </message>
    <message>
        <source>For areas, such as grass and sand.</source>
        <translation>풀밭이나 모래 같은 영역에 사용합니다.</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>변 세트</translation>
    </message>
    <message>
        <source>For roads and fences.</source>
        <translation>길과 울타리에 사용합니다.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Add a terrain to the set.</source>
        <translation>세트에 지형을 추가합니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove the terrain or the set, with its marks.</source>
        <translation>지형이나 세트를 마킹과 함께 제거합니다.</translation>
    </message>
    <message>
        <source>Choose a terrain, then click or drag over the corners or edges where it lies. Shift marks a whole tile. The right button or Ctrl clears.</source>
        <translation>지형을 고른 뒤 그 지형이 있는 모서리나 변을 클릭하거나 드래그하세요. Shift: 타일 전체 마킹. 오른쪽 버튼 또는 Ctrl: 지우기.</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>지형 %1</translation>
    </message>
    <message>
        <source>Add terrain set</source>
        <translation>지형 세트 추가</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>지형 추가</translation>
    </message>
    <message>
        <source>Remove terrain</source>
        <translation>지형 제거</translation>
    </message>
    <message>
        <source>Remove terrain set</source>
        <translation>지형 세트 제거</translation>
    </message>
    <message>
        <source>Terrains of %1</source>
        <translation>%1의 지형</translation>
    </message>
    <message>
        <source>Mark terrain</source>
        <translation>지형 마킹</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>타일셋 추가</translation>
    </message>
    <message>
        <source>Make the cells %1 × %2 px, with steps of %3</source>
        <translation>셀을 %1 × %2 px, 한 단을 %3 px로 설정</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Each yellow diamond should lie on its tile&apos;s top. Click a tile to try it.</source>
        <translation>타일 %1 × %2개. 노란 마름모가 각 타일의 윗면에 맞아야 합니다. 타일을 클릭하여 미리 보세요.</translation>
    </message>
    <message>
        <source>The image holds no whole tile of this size.</source>
        <translation>이미지에 이 크기의 온전한 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>타일셋 추가</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>브러시 크기</translation>
    </message>
    <message>
        <source>Density, %</source>
        <translation>밀도, %</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Cut above</source>
        <translation>단면 높이</translation>
    </message>
    <message>
        <source>Define fields of your own, for your game to read.</source>
        <translation>직접 만든 게임에서 읽을 필드를 정의합니다.</translation>
    </message>
    <message>
        <source>Custom Fields…</source>
        <translation>커스텀 필드…</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>점: %1</translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation>%1에 항목 추가</translation>
    </message>
    <message>
        <source>Choose %1 in the view</source>
        <translation>뷰에서 %1 지정</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>%1 기본값으로 초기화</translation>
    </message>
    <message>
        <source>Remove this item from %1</source>
        <translation>%1에서 이 항목 제거</translation>
    </message>
    <message>
        <source>Click each point of %1, then press Esc. Ctrl places off the grid.</source>
        <translation>%1의 점을 차례로 클릭한 뒤 Esc를 누르세요. Ctrl: 그리드 무시.</translation>
    </message>
    <message>
        <source>Click the place for %1. Ctrl places off the grid.</source>
        <translation>%1의 위치를 클릭하세요. Ctrl: 그리드 무시.</translation>
    </message>
    <message>
        <source>Click the object for %1.</source>
        <translation>%1에 지정할 오브젝트를 클릭하세요.</translation>
    </message>
    <message>
        <source>Cut above height %1</source>
        <translation>높이 %1 위쪽 숨김</translation>
    </message>
    <message>
        <source>Finding where the player can get…</source>
        <translation>플레이어가 갈 수 있는 곳을 찾는 중…</translation>
    </message>
    <message>
        <source>Dots: can be reached. The search stopped short, so more may be.</source>
        <translation>점: 도달 가능. 탐색이 도중에 멈춰 더 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Dots: can be reached. Stripes: cannot.</source>
        <translation>점: 도달 가능. 빗금: 도달 불가.</translation>
    </message>
    <message>
        <source>Height 0 to %1</source>
        <translation>높이 0~%1</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>그리드(&amp;G)</translation>
    </message>
    <message>
        <source>Show the edges of the cells.</source>
        <translation>셀의 경계를 표시합니다.</translation>
    </message>
    <message>
        <source>Tint by &amp;Height</source>
        <translation>높이별 색조(&amp;H)</translation>
    </message>
    <message>
        <source>Colour the ground by its height.</source>
        <translation>지면을 높이에 따라 다른 색으로 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Cut Away</source>
        <translation>단면 보기(&amp;C)</translation>
    </message>
    <message>
        <source>Hide all that is above a height. Page Up and Page Down move the cut.</source>
        <translation>일정 높이 위쪽을 모두 숨깁니다. Page Up과 Page Down으로 단면을 옮깁니다.</translation>
    </message>
    <message>
        <source>&amp;See Through</source>
        <translation>투시(&amp;S)</translation>
    </message>
    <message>
        <source>Fade what hides the pointer, and let tools reach past other layers.</source>
        <translation>포인터 위치를 가리는 것을 흐리게 하고, 도구가 다른 레이어를 통과하게 합니다.</translation>
    </message>
    <message>
        <source>What the Player Can &amp;Reach</source>
        <translation>플레이어 도달 범위(&amp;R)</translation>
    </message>
    <message>
        <source>Mark where the player can get from the start, with keys and switches.</source>
        <translation>플레이어가 열쇠와 스위치를 사용해 시작 지점에서 갈 수 있는 곳을 표시합니다.</translation>
    </message>
    <message>
        <source>Animate &amp;Tiles</source>
        <translation>타일 애니메이션(&amp;T)</translation>
    </message>
    <message>
        <source>Let animated tiles run while you edit.</source>
        <translation>편집 중에도 타일 애니메이션을 재생합니다.</translation>
    </message>
    <message>
        <source>Raise the Cut</source>
        <translation>단면 올리기</translation>
    </message>
    <message>
        <source>Show one more step.</source>
        <translation>한 단 더 표시합니다.</translation>
    </message>
    <message>
        <source>Lower the Cut</source>
        <translation>단면 내리기</translation>
    </message>
    <message>
        <source>Cut away one more step.</source>
        <translation>한 단 더 숨깁니다.</translation>
    </message>
    <message>
        <source>Patrol Path</source>
        <translation>순찰 경로</translation>
    </message>
    <message>
        <source>Click a patrol, or the ground for a new one, then click to extend its path. Drag points and handles. Ctrl-click removes a point. Esc lets go.</source>
        <translation>순찰자를 클릭하거나 지면을 클릭해 새로 만든 뒤, 클릭하여 경로를 이으세요. 점과 핸들은 드래그하세요. Ctrl+클릭: 점 제거. Esc: 선택 해제.</translation>
    </message>
    <message>
        <source>Add patrol</source>
        <translation>순찰자 추가</translation>
    </message>
    <message>
        <source>New patrol</source>
        <translation>새 순찰자</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>%1에서 제거</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>연결 해제</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Needs a door, a hazard or a patrol</source>
        <translation>문, 위험물 또는 순찰자 필요</translation>
    </message>
    <message>
        <source>Needs a key, a switch or a pickup</source>
        <translation>열쇠, 스위치 또는 아이템 필요</translation>
    </message>
    <message>
        <source>Drag from a key, switch or pickup to a door, hazard or patrol. Drag again to unlink. An object with a reference field links to anything.</source>
        <translation>열쇠, 스위치, 아이템에서 문, 위험물, 순찰자로 드래그하세요. 다시 드래그하면 해제됩니다. 참조 필드가 있는 오브젝트는 무엇에든 연결됩니다.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>지정</translation>
    </message>
    <message>
        <source>Revert all hand edits</source>
        <translation>모든 수동 편집 되돌리기</translation>
    </message>
    <message>
        <source>Remove the selected gate or island. A course keeps at least three gates.</source>
        <translation>선택한 게이트나 섬을 제거합니다. 코스에는 게이트가 최소 3개 남습니다.</translation>
    </message>
    <message>
        <source>&amp;Roll the Seed</source>
        <translation>무작위 시드(&amp;R)</translation>
    </message>
    <message>
        <source>Try a random seed. What is pinned stays.</source>
        <translation>시드를 무작위로 바꿉니다. 고정한 것은 유지됩니다.</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>고정(&amp;P)</translation>
    </message>
    <message>
        <source>Keep the selected gate or island as it is when the seed or the settings change.</source>
        <translation>시드나 설정이 바뀌어도 선택한 게이트나 섬을 그대로 유지합니다.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>되돌리기(&amp;V)</translation>
    </message>
    <message>
        <source>Take back the hand edit of the selected gate or island.</source>
        <translation>선택한 게이트나 섬의 수동 편집을 되돌립니다.</translation>
    </message>
    <message>
        <source>Revert hand edit</source>
        <translation>수동 편집 되돌리기</translation>
    </message>
    <message>
        <source>Revert &amp;All Hand Edits</source>
        <translation>모든 수동 편집 되돌리기(&amp;A)</translation>
    </message>
    <message>
        <source>Go back to the course that the seed gives.</source>
        <translation>시드로 생성된 코스로 돌아갑니다.</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>3D 뷰(&amp;3)</translation>
    </message>
    <message>
        <source>Switch between the chart and the sea. Drag the water, or press Shift and an arrow, to orbit.</source>
        <translation>해도와 바다를 전환합니다. 시점을 돌리려면 수면을 드래그하거나 Shift+방향키를 누르세요.</translation>
    </message>
    <message>
        <source>&amp;Racing Line</source>
        <translation>레이싱 라인(&amp;R)</translation>
    </message>
    <message>
        <source>Show the lap that an AI boat drives, coloured by its speed.</source>
        <translation>AI 보트가 한 랩을 도는 경로를 속도별 색으로 표시합니다.</translation>
    </message>
    <message>
        <source>Automatic Sea Quality</source>
        <translation>바다 품질: 자동</translation>
    </message>
    <message>
        <source>High with a graphics card. Without one, a large view is drawn at a lower resolution.</source>
        <translation>그래픽 카드가 있으면 높음입니다. 없으면 뷰가 클 때 낮은 해상도로 그립니다.</translation>
    </message>
    <message>
        <source>Low Sea Quality</source>
        <translation>바다 품질: 낮음</translation>
    </message>
    <message>
        <source>Draw the sea at half the resolution.</source>
        <translation>바다를 절반 해상도로 그립니다.</translation>
    </message>
    <message>
        <source>Medium Sea Quality</source>
        <translation>바다 품질: 보통</translation>
    </message>
    <message>
        <source>Draw the sea at full resolution.</source>
        <translation>바다를 전체 해상도로 그립니다.</translation>
    </message>
    <message>
        <source>High Sea Quality</source>
        <translation>바다 품질: 높음</translation>
    </message>
    <message>
        <source>Draw finer waves and, with a graphics card, smooth edges.</source>
        <translation>파도를 더 세밀하게 그리고, 그래픽 카드가 있으면 가장자리를 매끄럽게 합니다.</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>시드 변경</translation>
    </message>
    <message>
        <source>The course cannot take another hand edit.</source>
        <translation>이 코스에는 수동 편집을 더 추가할 수 없습니다.</translation>
    </message>
    <message>
        <source>A race holds at most %1 edits of gates or of islands. Revert one first.</source>
        <translation>레이스 하나에 게이트와 섬의 편집은 각각 최대 %1개입니다. 먼저 하나를 되돌리세요.</translation>
    </message>
    <message>
        <source>Gate 1, the start</source>
        <translation>게이트 1(출발)</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>게이트 %1</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>Removed gate</source>
        <translation>제거된 게이트</translation>
    </message>
    <message>
        <source>Removed island</source>
        <translation>제거된 섬</translation>
    </message>
    <message>
        <source>x %1 m, z %2 m</source>
        <translation>x %1 m, z %2 m</translation>
    </message>
    <message>
        <source>a race uses no images</source>
        <translation>레이스에서는 이미지를 사용하지 않습니다</translation>
    </message>
    <message>
        <source>Hand edits</source>
        <translation>수동 편집</translation>
    </message>
    <message>
        <source>Drag a gate or an island to change it. It is then pinned, and stays when you roll the seed.</source>
        <translation>게이트나 섬을 드래그하여 바꾸세요. 바꾼 것은 고정되어 시드를 바꿔도 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, inserted at %2</source>
        <translation>%1, 삽입됨 (%2)</translation>
    </message>
    <message>
        <source>%1, pinned at %2</source>
        <translation>%1, 고정됨 (%2)</translation>
    </message>
    <message>
        <source>%1, added at %2</source>
        <translation>%1, 추가됨 (%2)</translation>
    </message>
    <message>
        <source>Courses of other seeds</source>
        <translation>다른 시드의 코스</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>New boat race</source>
        <translation>새 보트 레이스</translation>
    </message>
    <message>
        <source>Gates, islands and open sea</source>
        <translation>게이트, 섬, 드넓은 바다</translation>
    </message>
    <message>
        <source>the AI fails at gate %1</source>
        <translation>AI가 게이트 %1에서 실패</translation>
    </message>
    <message>
        <source>AI lap %1</source>
        <translation>AI 랩 %1</translation>
    </message>
    <message>
        <source>driving…</source>
        <translation>주행 중…</translation>
    </message>
    <message>
        <source>%1 m · %2</source>
        <translation>%1 m · %2</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Drag a gate or an island to move it, and its handles to turn or resize it. Shift snaps. In 3D, drag the water to orbit.</source>
        <translation>게이트나 섬을 드래그하여 옮기고, 핸들로 회전하거나 크기를 조절하세요. Shift: 스냅. 3D에서 수면 드래그: 시점 회전.</translation>
    </message>
    <message>
        <source>Move gate</source>
        <translation>게이트 이동</translation>
    </message>
    <message>
        <source>Move island</source>
        <translation>섬 이동</translation>
    </message>
    <message>
        <source>Widen gate</source>
        <translation>게이트 너비 조정</translation>
    </message>
    <message>
        <source>Turn gate</source>
        <translation>게이트 회전</translation>
    </message>
    <message>
        <source>Resize island</source>
        <translation>섬 크기 조정</translation>
    </message>
    <message>
        <source>Insert Gate</source>
        <translation>게이트 삽입</translation>
    </message>
    <message>
        <source>Click to insert a gate into the nearest leg. Drag to pull it from there.</source>
        <translation>클릭하여 가장 가까운 구간에 게이트를 삽입하세요. 드래그하면 그 자리에서 끌어 옮깁니다.</translation>
    </message>
    <message>
        <source>Insert gate</source>
        <translation>게이트 삽입</translation>
    </message>
    <message>
        <source>Add Island</source>
        <translation>섬 추가</translation>
    </message>
    <message>
        <source>Click to add an island. Drag outward to set its size.</source>
        <translation>클릭하여 섬을 추가하세요. 바깥쪽으로 드래그하면 크기를 정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Add island</source>
        <translation>섬 추가</translation>
    </message>
    <message>
        <source>Click a gate or an island to remove it, or the mark of a removed one to bring it back. Three gates always stay.</source>
        <translation>게이트나 섬을 클릭하여 제거하거나, 제거된 자리의 표시를 클릭하여 복원하세요. 게이트 3개는 항상 남습니다.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>레벨 열기</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>레벨 저장</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>레벨 (*.json)</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Choose Images</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>Save the changes to “%1” before closing it?</source>
        <translation>닫기 전에 “%1”의 변경 사항을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>About Triptych</source>
        <translation>Triptych 정보</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>혼합</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>누락됨</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>기본 제공</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 초기화</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>점 추가</translation>
    </message>
    <message>
        <source>Shape path</source>
        <translation>경로 모양 변경</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>명령 입력</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>일치하는 명령이 없습니다.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open levels from files.</source>
        <translation>파일에서 레벨을 엽니다.</translation>
    </message>
    <message>
        <source>Samples and &amp;Recent Files</source>
        <translation>샘플 및 최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>Show the welcome page.</source>
        <translation>시작 페이지를 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Write the level to its file.</source>
        <translation>레벨을 파일에 저장합니다.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Write the level to another file.</source>
        <translation>레벨을 다른 파일에 저장합니다.</translation>
    </message>
    <message>
        <source>&amp;Close Level</source>
        <translation>레벨 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Close this tab.</source>
        <translation>이 탭을 닫습니다.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>Close every level and leave Triptych.</source>
        <translation>모든 레벨을 닫고 Triptych을 종료합니다.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>Take back the last change.</source>
        <translation>마지막 변경을 취소합니다.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Make the change that was last undone.</source>
        <translation>마지막으로 취소한 변경을 다시 적용합니다.</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>명령 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Search all commands by name.</source>
        <translation>모든 명령을 이름으로 검색합니다.</translation>
    </message>
    <message>
        <source>&amp;About Triptych</source>
        <translation>Triptych 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Show the version and the licence.</source>
        <translation>버전과 라이선스를 표시합니다.</translation>
    </message>
    <message>
        <source>Change the colours of the window.</source>
        <translation>창의 색상을 바꿉니다.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Look closer. The wheel does this too.</source>
        <translation>더 가까이 봅니다. 휠로도 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>See more. The wheel does this too.</source>
        <translation>더 넓게 봅니다. 휠로도 할 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to 100%.</source>
        <translation>배율을 100%로 맞춥니다.</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>레벨에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole level.</source>
        <translation>레벨 전체를 표시합니다.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
    <message>
        <source>Show the whole level in a corner while much of it is out of sight. Click or drag there to move the view.</source>
        <translation>레벨의 많은 부분이 화면 밖에 있을 때 한쪽 구석에 전체를 표시합니다. 클릭하거나 드래그하여 뷰를 옮기세요.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>다음 탭(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the tab on the right.</source>
        <translation>오른쪽 탭으로 이동합니다.</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>이전 탭(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the tab on the left.</source>
        <translation>왼쪽 탭으로 이동합니다.</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>어두운 테마(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>밝은 테마(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>Play the level from its start. There is no need to save.</source>
        <translation>레벨을 처음부터 플레이합니다. 저장하지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>여기서 플레이(&amp;H)</translation>
    </message>
    <message>
        <source>Play from the pointer, or else from the middle of the view.</source>
        <translation>포인터 위치에서 플레이합니다. 포인터가 뷰 밖에 있으면 뷰 중앙에서 시작합니다.</translation>
    </message>
    <message>
        <source>P&amp;ause or Resume</source>
        <translation>일시 정지/계속(&amp;A)</translation>
    </message>
    <message>
        <source>Hold the game, or let it go on.</source>
        <translation>게임을 잠시 멈추거나 계속합니다.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>Play again from the same place.</source>
        <translation>같은 위치에서 다시 플레이합니다.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>Return to editing.</source>
        <translation>편집으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>시작 페이지</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>파일을 열지 못했습니다.</translation>
    </message>
    <message>
        <source>Close this level</source>
        <translation>이 레벨 닫기</translation>
    </message>
    <message>
        <source>The level could not be saved. Your changes are still here.</source>
        <translation>레벨을 저장하지 못했습니다. 변경 사항은 그대로 남아 있습니다.</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>No problems. Press F5 to play.</source>
        <translation>문제가 없습니다. F5를 눌러 플레이하세요.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>Level view</source>
        <translation>레벨 뷰</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>편집으로 돌아가기</translation>
    </message>
    <message>
        <source>Opens as a copy</source>
        <translation>사본으로 열림</translation>
    </message>
    <message>
        <source>Open a level…</source>
        <translation>레벨 열기…</translation>
    </message>
    <message>
        <source>Triptych</source>
        <translation>Triptych</translation>
    </message>
    <message>
        <source>Make a level, then press F5 to play it.</source>
        <translation>레벨을 만들고 F5를 눌러 플레이하세요.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽선</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Hide this panel</source>
        <translation>이 패널 숨기기</translation>
    </message>
    <message>
        <source>Show or hide this panel.</source>
        <translation>이 패널을 표시하거나 숨깁니다.</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>패널 초기화</translation>
    </message>
    <message>
        <source>Put every panel back where it first was.</source>
        <translation>모든 패널을 처음 위치로 되돌립니다.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제 (%1)</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels; the limit is %3 a side and %4 in all</source>
        <translation>이미지가 %1 × %2픽셀입니다. 한 변은 %3픽셀, 전체는 %4픽셀까지 허용됩니다</translation>
    </message>
    <message>
        <source>this cannot be read as an image (%1)</source>
        <translation>이미지로 읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>there is no such image file</source>
        <translation>이미지 파일이 없습니다</translation>
    </message>
    <message>
        <source>at this scale the picture would be %1 × %2 pixels, which is too large; try --scale %3</source>
        <translation>이 배율에서는 이미지가 %1 × %2픽셀로 너무 큽니다. --scale %3 옵션을 사용해 보세요</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>레벨 클리어</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; has no enemies.</source>
        <translation>&quot;%1&quot; 스테이지에 적이 없습니다.</translation>
    </message>
    <message>
        <source>Remove the stage</source>
        <translation>스테이지 제거</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, slots are in no wave and would never enter: %2.</source>
        <translation>&quot;%1&quot;에 웨이브에 속하지 않아 진입하지 못하는 슬롯이 %2개 있습니다.</translation>
    </message>
    <message>
        <source>Put them in waves</source>
        <translation>웨이브에 넣기</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, slots share a place with another: %2.</source>
        <translation>&quot;%1&quot;에 다른 슬롯과 위치가 겹치는 슬롯이 %2개 있습니다.</translation>
    </message>
    <message>
        <source>Keep one in each place</source>
        <translation>위치마다 하나만 남기기</translation>
    </message>
    <message>
        <source>The formation of &quot;%1&quot; is wider than the field. Slots beyond the walls: %2.</source>
        <translation>&quot;%1&quot;의 편대가 플레이 영역보다 넓습니다. 벽을 벗어난 슬롯: %2개.</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; cannot end. Enemies that never dive and sit where no shot reaches: %2.</source>
        <translation>&quot;%1&quot; 스테이지는 끝낼 수 없습니다. 급강하하지 않고 탄이 닿지 않는 곳에 있는 적: %2기.</translation>
    </message>
    <message>
        <source>Remove those slots</source>
        <translation>해당 슬롯 제거</translation>
    </message>
    <message>
        <source>The level has no stages.</source>
        <translation>레벨에 스테이지가 없습니다.</translation>
    </message>
    <message>
        <source>Add the starter&apos;s stages</source>
        <translation>기본 스테이지 추가</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; needs at least two points.</source>
        <translation>&quot;%1&quot; 경로에는 점이 2개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>Remove the path</source>
        <translation>경로 제거</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>벌</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>나비</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>전갈</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>잠자리</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>비행접시</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>해파리</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>조준</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>확산</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>연사</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>진입</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>급강하</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>그린 대로</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>좌우 반전</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>양쪽</translation>
    </message>
    <message>
        <source>As chosen</source>
        <translation>지정한 순서</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>왼쪽부터</translation>
    </message>
    <message>
        <source>Right to left</source>
        <translation>오른쪽부터</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>위부터</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>아래부터</translation>
    </message>
    <message>
        <source>Centre outward</source>
        <translation>가운데부터</translation>
    </message>
    <message>
        <source>Wall to wall</source>
        <translation>좌우 왕복</translation>
    </message>
    <message>
        <source>Sway, breathe</source>
        <translation>흔들림, 신축</translation>
    </message>
    <message>
        <source>Shoot the ship</source>
        <translation>기체 사격</translation>
    </message>
    <message>
        <source>Shoot its captor</source>
        <translation>포획한 적 격추</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>용도</translation>
    </message>
    <message>
        <source>An entry is flown as it is drawn. A dive is moved to begin at the enemy and leaned to pass through the player.</source>
        <translation>진입 경로는 그린 대로 비행합니다. 급강하 경로는 적의 위치에서 시작해 플레이어를 지나도록 기울어집니다.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점</translation>
    </message>
    <message>
        <source>The path, from start to end.</source>
        <translation>시작부터 끝까지의 경로입니다.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>The built-in picture.</source>
        <translation>기본 제공 그림입니다.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>The colour of the shape and of its glow.</source>
        <translation>모양과 그 발광 효과의 색상입니다.</translation>
    </message>
    <message>
        <source>Own image</source>
        <translation>내 이미지</translation>
    </message>
    <message>
        <source>A picture to use in place of the shape, with its head downward. It is fitted into 16 × 16 pixels of the field.</source>
        <translation>모양 대신 쓸 그림으로, 머리가 아래를 향해야 합니다. 플레이 영역의 16 × 16픽셀에 맞춰집니다.</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>How many hits destroy it.</source>
        <translation>격추하는 데 필요한 명중 횟수입니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Points for destroying it in formation.</source>
        <translation>편대에 있을 때 격추하면 얻는 점수입니다.</translation>
    </message>
    <message>
        <source>Diving score</source>
        <translation>급강하 점수</translation>
    </message>
    <message>
        <source>Points for destroying it in flight. Each escort doubles them.</source>
        <translation>비행 중에 격추하면 얻는 점수입니다. 호위기 1기마다 2배가 됩니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>How fast it dives. A wave enters at one and a half times the speed of its slowest type.</source>
        <translation>급강하 속도입니다. 웨이브는 가장 느린 유형의 1.5배 속도로 진입합니다.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>One aimed shot, a fan of shots, or several in a row.</source>
        <translation>조준탄 한 발, 부채꼴 확산탄, 연사 중 하나입니다.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>탄 수</translation>
    </message>
    <message>
        <source>How many shots make a spread or a burst.</source>
        <translation>확산이나 연사 한 번에 쏘는 탄의 수입니다.</translation>
    </message>
    <message>
        <source>Tractor beam</source>
        <translation>트랙터 빔</translation>
    </message>
    <message>
        <source>It may stop in a dive to capture the ship.</source>
        <translation>급강하 도중 멈춰서 기체를 포획할 수 있습니다.</translation>
    </message>
    <message>
        <source>Escorts</source>
        <translation>호위기</translation>
    </message>
    <message>
        <source>How many others dive with it.</source>
        <translation>함께 급강하하는 적의 수입니다.</translation>
    </message>
    <message>
        <source>Escort type</source>
        <translation>호위기 유형</translation>
    </message>
    <message>
        <source>Which type escorts it. Without one, any neighbour does.</source>
        <translation>호위를 맡는 유형입니다. 지정하지 않으면 이웃한 아무 적이나 호위합니다.</translation>
    </message>
    <message>
        <source>Dive paths</source>
        <translation>급강하 경로</translation>
    </message>
    <message>
        <source>It dives along one of these, chosen at random. Without any it stays in formation.</source>
        <translation>이 중 하나를 무작위로 골라 급강하합니다. 하나도 없으면 편대에 머뭅니다.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Its column and row in the formation.</source>
        <translation>편대에서의 열과 행입니다.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>적</translation>
    </message>
    <message>
        <source>The type of enemy that sits here.</source>
        <translation>이 자리에 놓이는 적의 유형입니다.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>The wave of this stage that it enters with.</source>
        <translation>이 스테이지에서 함께 진입할 웨이브입니다.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>When its first enemy sets off, from the start of the stage.</source>
        <translation>스테이지 시작 후 첫 번째 적이 출발하는 시점입니다.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The time between one enemy and the next.</source>
        <translation>적과 다음 적 사이의 시간입니다.</translation>
    </message>
    <message>
        <source>The way that its enemies come in.</source>
        <translation>적이 진입하는 경로입니다.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>From both sides, every second enemy flies the mirrored path.</source>
        <translation>양쪽이면 적이 하나 걸러 하나씩 반전된 경로로 비행합니다.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Which of its slots are filled first.</source>
        <translation>어느 슬롯부터 채울지 정합니다.</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>챌린징</translation>
    </message>
    <message>
        <source>Enemies fly through and leave. They do no harm, and each hit earns a bonus.</source>
        <translation>적이 화면을 지나쳐 날아갑니다. 피해를 주지 않으며 맞힐 때마다 보너스를 얻습니다.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>The width of the formation&apos;s grid, which is centred on the field.</source>
        <translation>편대 그리드의 너비입니다. 그리드는 플레이 영역 중앙에 놓입니다.</translation>
    </message>
    <message>
        <source>Dive rate</source>
        <translation>급강하 빈도</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/초</translation>
    </message>
    <message>
        <source>How often an enemy leaves the formation, once all have entered.</source>
        <translation>모두 진입한 뒤 적이 편대를 이탈하는 빈도입니다.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Multiplies the speed of every enemy.</source>
        <translation>모든 적의 속도에 곱하는 배수입니다.</translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation>발사 빈도</translation>
    </message>
    <message>
        <source>/dive</source>
        <translation>/강하</translation>
    </message>
    <message>
        <source>How many times an enemy fires in one dive, on average.</source>
        <translation>적이 급강하 한 번에 발사하는 평균 횟수입니다.</translation>
    </message>
    <message>
        <source>The groups in which enemies enter.</source>
        <translation>적이 함께 진입하는 그룹입니다.</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>슬롯</translation>
    </message>
    <message>
        <source>The formation, in the order in which its slots were chosen.</source>
        <translation>슬롯을 지정한 순서대로 나열한 편대입니다.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>How many ships the player begins with.</source>
        <translation>플레이어가 처음에 가진 기체 수입니다.</translation>
    </message>
    <message>
        <source>How fast the ship moves.</source>
        <translation>기체의 이동 속도입니다.</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>탄속</translation>
    </message>
    <message>
        <source>How fast the ship&apos;s shots fly.</source>
        <translation>기체가 쏜 탄의 속도입니다.</translation>
    </message>
    <message>
        <source>Shots in air</source>
        <translation>동시 탄 수</translation>
    </message>
    <message>
        <source>How many shots may be in the air at once. With dual fire, how many pairs.</source>
        <translation>동시에 날아갈 수 있는 탄의 수입니다. 듀얼 사격에서는 쌍의 수입니다.</translation>
    </message>
    <message>
        <source>Extra life at</source>
        <translation>목숨 추가 1</translation>
    </message>
    <message>
        <source>The score that earns a ship. 0 is never.</source>
        <translation>기체를 하나 얻는 점수입니다. 0이면 얻지 않습니다.</translation>
    </message>
    <message>
        <source>And again at</source>
        <translation>목숨 추가 2</translation>
    </message>
    <message>
        <source>The score that earns another. 0 is never.</source>
        <translation>기체를 하나 더 얻는 점수입니다. 0이면 얻지 않습니다.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>움직임</translation>
    </message>
    <message>
        <source>It turns at the walls and drops, or it sways while enemies enter and then breathes in and out.</source>
        <translation>벽에서 방향을 바꾸며 내려오거나, 적이 진입하는 동안 좌우로 흔들리다가 이후 벌어지고 좁혀지기를 반복합니다.</translation>
    </message>
    <message>
        <source>How fast it moves sideways.</source>
        <translation>좌우로 움직이는 속도입니다.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>하강</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>How far it sinks at each wall.</source>
        <translation>벽에 닿을 때마다 내려오는 거리입니다.</translation>
    </message>
    <message>
        <source>Deepest drop</source>
        <translation>최대 하강</translation>
    </message>
    <message>
        <source>It sinks no further than this in all, and never to within 48 px of the ship.</source>
        <translation>모두 합쳐 이 거리까지만 내려오며, 기체와 48 px 이내로는 가까워지지 않습니다.</translation>
    </message>
    <message>
        <source>Wall margin</source>
        <translation>벽 여백</translation>
    </message>
    <message>
        <source>How near the middle of an enemy comes to the field&apos;s edge.</source>
        <translation>적의 중심이 플레이 영역 가장자리에 다가갈 수 있는 거리입니다.</translation>
    </message>
    <message>
        <source>Top row</source>
        <translation>맨 윗줄</translation>
    </message>
    <message>
        <source>The height of the first row.</source>
        <translation>첫 번째 행의 높이입니다.</translation>
    </message>
    <message>
        <source>The distance between slots.</source>
        <translation>슬롯 사이의 거리입니다.</translation>
    </message>
    <message>
        <source>How fast enemies&apos; shots fly.</source>
        <translation>적이 쏜 탄의 속도입니다.</translation>
    </message>
    <message>
        <source>Entry fire</source>
        <translation>진입 사격</translation>
    </message>
    <message>
        <source>The share of the stage&apos;s fire rate that applies while enemies enter.</source>
        <translation>적이 진입하는 동안 적용되는 스테이지 발사 빈도의 비율입니다.</translation>
    </message>
    <message>
        <source>Beam chance</source>
        <translation>빔 확률</translation>
    </message>
    <message>
        <source>How often an enemy with a tractor beam uses it in a dive.</source>
        <translation>트랙터 빔이 있는 적이 급강하할 때 빔을 쓸 확률입니다.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>구출</translation>
    </message>
    <message>
        <source>A captured ship is won back by shooting it, or by destroying its captor during a dive.</source>
        <translation>포획된 기체는 그 기체를 쏘거나, 포획한 적을 급강하 중에 격추하여 되찾습니다.</translation>
    </message>
    <message>
        <source>Captive score</source>
        <translation>포획 기체 점수</translation>
    </message>
    <message>
        <source>Points for hitting a captured ship. A hit that wins it back scores double.</source>
        <translation>포획된 기체를 맞히면 얻는 점수입니다. 맞혀서 되찾으면 2배가 됩니다.</translation>
    </message>
    <message>
        <source>Challenge hit</source>
        <translation>챌린징 점수</translation>
    </message>
    <message>
        <source>Points for each enemy destroyed in a challenging stage.</source>
        <translation>챌린징 스테이지에서 적을 격추할 때마다 얻는 점수입니다.</translation>
    </message>
    <message>
        <source>Perfect bonus</source>
        <translation>퍼펙트 보너스</translation>
    </message>
    <message>
        <source>Points for destroying every enemy of a challenging stage.</source>
        <translation>챌린징 스테이지의 적을 모두 격추하면 얻는 점수입니다.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>The width and height of the playing field.</source>
        <translation>플레이 영역의 너비와 높이입니다.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>기체</translation>
    </message>
    <message>
        <source>The player&apos;s ship.</source>
        <translation>플레이어의 기체입니다.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>편대</translation>
    </message>
    <message>
        <source>How the formation lies and moves.</source>
        <translation>편대의 배치와 움직임입니다.</translation>
    </message>
    <message>
        <source>Attack and bonuses</source>
        <translation>공격과 보너스</translation>
    </message>
    <message>
        <source>Enemy fire, capture and bonus points.</source>
        <translation>적의 사격, 포획, 보너스 점수입니다.</translation>
    </message>
    <message>
        <source>The kinds of enemy.</source>
        <translation>적의 종류입니다.</translation>
    </message>
    <message>
        <source>The ways that enemies enter and dive.</source>
        <translation>적이 진입하고 급강하하는 경로입니다.</translation>
    </message>
    <message>
        <source>The campaign, in order.</source>
        <translation>캠페인의 스테이지를 순서대로 나열합니다.</translation>
    </message>
    <message>
        <source>Decides, with the seed of each run, who dives and when.</source>
        <translation>각 플레이의 시드와 함께 어느 적이 언제 급강하할지 결정합니다.</translation>
    </message>
    <message>
        <source>CHALLENGING STAGE</source>
        <translation>챌린징 스테이지</translation>
    </message>
    <message>
        <source>STAGE %1</source>
        <translation>스테이지 %1</translation>
    </message>
    <message>
        <source>%1 OF %2 HIT</source>
        <translation>%2기 중 %1기 격추</translation>
    </message>
    <message>
        <source>PERFECT! BONUS %1</source>
        <translation>퍼펙트! 보너스 %1</translation>
    </message>
    <message>
        <source>SHIP CAPTURED</source>
        <translation>기체 포획됨</translation>
    </message>
    <message>
        <source>READY</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>← → / A D</source>
        <translation>← → / A D</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>발사 수</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>Hit ratio</source>
        <translation>명중률</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>활강</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8자</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>갈고리</translation>
    </message>
    <message>
        <source>Somersault</source>
        <translation>공중제비</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>벌 떼</translation>
    </message>
    <message>
        <source>Scouts</source>
        <translation>정찰대</translation>
    </message>
    <message>
        <source>The hive</source>
        <translation>벌집</translation>
    </message>
    <message>
        <source>Red wings</source>
        <translation>붉은 날개</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>왕관</translation>
    </message>
    <message>
        <source>Full swarm</source>
        <translation>총공세</translation>
    </message>
    <message>
        <source>The map uses tile %1, %2 of %3, but its image of %4 × %5 px does not hold that tile.</source>
        <translation>맵에서 %3의 타일(%1, %2)을 사용하지만 %4 × %5 px 이미지에 그 타일이 없습니다.</translation>
    </message>
    <message>
        <source>The tiles of %1 are %2 px wide, but a cell is %3 px.</source>
        <translation>%1의 타일 너비는 %2 px이지만 셀은 %3 px입니다.</translation>
    </message>
    <message>
        <source>Scale them to the cells</source>
        <translation>셀에 맞게 배율 조정</translation>
    </message>
    <message>
        <source>The anchor of %1 is not on the middle of its tiles&apos; tops, so they are drawn %2, %3 px from their cells.</source>
        <translation>%1의 앵커가 타일 윗면의 중앙에 있지 않아 타일이 셀에서 %2, %3 px 어긋나게 그려집니다.</translation>
    </message>
    <message>
        <source>Move the anchor</source>
        <translation>앵커 이동</translation>
    </message>
    <message>
        <source>The anchor of %1 is not at its feet, so it stands in the wrong place and sorts wrongly.</source>
        <translation>%1의 앵커가 발밑에 있지 않아 위치와 그리기 순서가 어긋납니다.</translation>
    </message>
    <message>
        <source>Anchor it at its feet</source>
        <translation>앵커를 발밑으로 이동</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>땅</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>풀밭</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>흙</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>여울</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>초원</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>보석</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>스위치</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>가시</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>슬라임</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>딱정벌레</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>체크포인트</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>표지판</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>구역</translation>
    </message>
    <message>
        <source>Danger zone</source>
        <translation>위험 구역</translation>
    </message>
    <message>
        <source>House</source>
        <translation>집</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>오두막</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>탑</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>가판대</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>우물</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>참나무</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>Blossom tree</source>
        <translation>꽃나무</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>야자수</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>덤불</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>바위</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>돌멩이</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>꽃</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>그루터기</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>갈대</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>버섯</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>나무통</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>등불</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>소품</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>건물</translation>
    </message>
    <message>
        <source>The number %1 is not in the level&apos;s table, which ends at %2. Cells with such numbers: %3.</source>
        <translation>%1번은 %2번까지인 레벨의 테이블에 없습니다. 이런 번호가 있는 셀: %3개.</translation>
    </message>
    <message>
        <source>Clear those cells</source>
        <translation>해당 셀 지우기</translation>
    </message>
    <message>
        <source>The number %1 is not in the level&apos;s table, which ends at %2.</source>
        <translation>%1번은 %2번까지인 레벨의 테이블에 없습니다.</translation>
    </message>
    <message>
        <source>Clear such numbers</source>
        <translation>해당 번호 지우기</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>The level has no start, so play begins near the middle of the map.</source>
        <translation>레벨에 시작 지점이 없어 맵 중앙 근처에서 플레이가 시작됩니다.</translation>
    </message>
    <message>
        <source>Add a start</source>
        <translation>시작 지점 추가</translation>
    </message>
    <message>
        <source>This is not the level&apos;s first start, so play never begins here.</source>
        <translation>레벨의 첫 번째 시작 지점이 아니므로 여기서는 플레이가 시작되지 않습니다.</translation>
    </message>
    <message>
        <source>The level has no goal, so it cannot be won.</source>
        <translation>레벨에 목표가 없어 클리어할 수 없습니다.</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>목표 추가</translation>
    </message>
    <message>
        <source>Pieces of scenery outside the map: %1.</source>
        <translation>맵 밖에 있는 장식물: %1개.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>모두 제거</translation>
    </message>
    <message>
        <source>%1 is where the player is harmed at once.</source>
        <translation>%1의 위치는 플레이어가 곧바로 피해를 입는 곳입니다.</translation>
    </message>
    <message>
        <source>%1 is where the player cannot stand.</source>
        <translation>%1의 위치는 플레이어가 설 수 없는 곳입니다.</translation>
    </message>
    <message>
        <source>%1 is outside the map.</source>
        <translation>%1의 위치가 맵 밖입니다.</translation>
    </message>
    <message>
        <source>Move it to firm ground</source>
        <translation>단단한 지면으로 이동</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>예/아니요</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>선택형</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>점</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>The key under which things hold their value.</source>
        <translation>값을 저장할 때 쓰는 키입니다.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>What the value is. A point is in cells, and a reference is an object&apos;s id.</source>
        <translation>값의 종류입니다. 점은 셀 단위이고 참조는 오브젝트의 ID입니다.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>It holds any number of such values.</source>
        <translation>이 종류의 값을 여러 개 담습니다.</translation>
    </message>
    <message>
        <source>What a choice may be.</source>
        <translation>고를 수 있는 값입니다.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>The value of a thing that has not set one.</source>
        <translation>값을 따로 설정하지 않았을 때 쓰는 값입니다.</translation>
    </message>
    <message>
        <source>Custom values</source>
        <translation>커스텀 값</translation>
    </message>
    <message>
        <source>The values of its custom fields, by key. A field that is left out has its default.</source>
        <translation>키별 커스텀 필드 값입니다. 생략한 필드는 기본값을 사용합니다.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>Its cell in the stamp.</source>
        <translation>스탬프 안에서의 셀 위치입니다.</translation>
    </message>
    <message>
        <source>The tileset&apos;s id.</source>
        <translation>타일셋의 ID입니다.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>The tile&apos;s column and row in the image.</source>
        <translation>이미지에서 타일의 열과 행입니다.</translation>
    </message>
    <message>
        <source>Flip across</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <translation>좌우를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Flip down</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <translation>상하를 뒤집습니다.</translation>
    </message>
    <message>
        <source>What it paints.</source>
        <translation>스탬프로 칠하는 내용입니다.</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>단</translation>
    </message>
    <message>
        <source>step</source>
        <translation>단</translation>
    </message>
    <message>
        <source>Whatever is lower is under water. One step down the player wades, and deeper cannot go.</source>
        <translation>이보다 낮은 곳은 물에 잠깁니다. 한 단 아래는 걸어서 건널 수 있고 더 깊은 곳은 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The colour of deep water.</source>
        <translation>깊은 물의 색상입니다.</translation>
    </message>
    <message>
        <source>1: right</source>
        <translation>1: 오른쪽</translation>
    </message>
    <message>
        <source>2: down, up</source>
        <translation>2: 아래, 위</translation>
    </message>
    <message>
        <source>4: down, left, right, up</source>
        <translation>4: 하, 좌, 우, 상</translation>
    </message>
    <message>
        <source>8: clockwise from down</source>
        <translation>8: 아래부터 시계 방향</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>A row for each direction. Each row has the frames at rest, then walking, then in the air. Without one, the built-in hero plays.</source>
        <translation>방향마다 한 행을 씁니다. 각 행에는 대기, 걷기, 공중 프레임이 차례로 들어갑니다. 시트가 없으면 기본 캐릭터를 사용합니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Which way each row faces on the screen. With one or two rows, left is right mirrored.</source>
        <translation>각 행이 화면에서 향하는 방향입니다. 행이 1개나 2개이면 왼쪽은 오른쪽을 반전해 씁니다.</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>With none, the first walking frame is used.</source>
        <translation>없으면 첫 번째 걷기 프레임을 사용합니다.</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>걷기</translation>
    </message>
    <message>
        <source>They make two strides.</source>
        <translation>이 프레임들이 두 걸음을 이룹니다.</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>공중</translation>
    </message>
    <message>
        <source>The first is for rising, and the last for falling.</source>
        <translation>첫 프레임은 상승, 마지막 프레임은 낙하에 쓰입니다.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>발 위치</translation>
    </message>
    <message>
        <source>How far above the bottom of a frame the feet are.</source>
        <translation>프레임 아래쪽 끝에서 발까지의 높이입니다.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Draws the player larger or smaller.</source>
        <translation>플레이어를 더 크게 또는 작게 그립니다.</translation>
    </message>
    <message>
        <source>Tile numbers, from the column&apos;s top step down. The last one repeats.</source>
        <translation>기둥의 맨 윗단부터 아래로 나열한 타일 번호입니다. 마지막 번호가 반복됩니다.</translation>
    </message>
    <message>
        <source>A hidden layer is not drawn, but still carries and stops the player.</source>
        <translation>숨긴 레이어는 그려지지 않지만 여전히 플레이어를 받치고 막습니다.</translation>
    </message>
    <message>
        <source>No tool changes a locked layer or its objects.</source>
        <translation>잠긴 레이어와 그 오브젝트는 어떤 도구로도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>How much the layer and its objects hide what is behind them.</source>
        <translation>레이어와 그 오브젝트가 뒤쪽을 가리는 정도입니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Moves the layer&apos;s picture right and down. The player walks as before.</source>
        <translation>레이어의 그림을 오른쪽과 아래로 옮깁니다. 플레이어의 이동에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Every tile on the layer is solid. Hide the layer to make its walls unseen.</source>
        <translation>레이어의 모든 타일이 통과 불가가 됩니다. 레이어를 숨기면 투명한 벽이 됩니다.</translation>
    </message>
    <message>
        <source>Follows ground</source>
        <translation>지면 따르기</translation>
    </message>
    <message>
        <source>The layer lies on the ground. Otherwise it lies at its own height, as a bridge does.</source>
        <translation>레이어가 지면을 따라 놓입니다. 끄면 다리처럼 자체 높이에 놓입니다.</translation>
    </message>
    <message>
        <source>Where the layer lies if it does not follow the ground.</source>
        <translation>지면을 따르지 않을 때 레이어가 놓이는 높이입니다.</translation>
    </message>
    <message>
        <source>A tile number for each cell.</source>
        <translation>각 셀의 타일 번호입니다.</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>셀/초</translation>
    </message>
    <message>
        <source>How fast the player walks.</source>
        <translation>플레이어가 걷는 속도입니다.</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>턱 높이</translation>
    </message>
    <message>
        <source>The highest rise that the player walks up without a jump.</source>
        <translation>플레이어가 점프하지 않고 걸어 오를 수 있는 최대 높이입니다.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>점프 높이</translation>
    </message>
    <message>
        <source>How high a jump goes. At 0 the player cannot jump.</source>
        <translation>점프로 올라가는 높이입니다. 0이면 점프할 수 없습니다.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>통과 높이</translation>
    </message>
    <message>
        <source>The room that the player needs under a bridge.</source>
        <translation>플레이어가 다리 밑을 지나는 데 필요한 높이입니다.</translation>
    </message>
    <message>
        <source>How often the player may be harmed before the game is lost. At 0 there is no limit.</source>
        <translation>게임 오버가 되기까지 플레이어가 피해를 입을 수 있는 횟수입니다. 0이면 제한이 없습니다.</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>셀 너비</translation>
    </message>
    <message>
        <source>The width of a cell&apos;s diamond.</source>
        <translation>셀 마름모의 너비입니다.</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>셀 높이</translation>
    </message>
    <message>
        <source>The height of a cell&apos;s diamond.</source>
        <translation>셀 마름모의 높이입니다.</translation>
    </message>
    <message>
        <source>Elevation step</source>
        <translation>한 단 높이</translation>
    </message>
    <message>
        <source>How far one step of elevation lifts a cell.</source>
        <translation>고도 한 단마다 셀이 올라가는 거리입니다.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>밑단</translation>
    </message>
    <message>
        <source>How much ground shows below elevation 0 at the edge of the map.</source>
        <translation>맵 가장자리에서 고도 0 아래로 보이는 지면의 두께입니다.</translation>
    </message>
    <message>
        <source>Shade edges</source>
        <translation>경계 음영</translation>
    </message>
    <message>
        <source>Marks ledges, the feet of cliffs and shores, so that height is easy to read.</source>
        <translation>턱, 절벽 밑, 물가에 음영을 넣어 높이를 알아보기 쉽게 합니다.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>The colour around the map.</source>
        <translation>맵 주변의 색상입니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>The number of cells along x, which runs down and to the right.</source>
        <translation>오른쪽 아래로 향하는 x축 방향의 셀 수입니다.</translation>
    </message>
    <message>
        <source>The number of cells along y, which runs down and to the left.</source>
        <translation>왼쪽 아래로 향하는 y축 방향의 셀 수입니다.</translation>
    </message>
    <message>
        <source>Collect all</source>
        <translation>모두 수집</translation>
    </message>
    <message>
        <source>The goal counts only once every pickup is collected.</source>
        <translation>아이템을 모두 모아야 목표 도달이 인정됩니다.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>How the player moves.</source>
        <translation>플레이어의 이동 방식입니다.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>A sea that covers all low ground.</source>
        <translation>낮은 지면을 모두 덮는 바다입니다.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>외관</translation>
    </message>
    <message>
        <source>How the map is drawn.</source>
        <translation>맵을 그리는 방식입니다.</translation>
    </message>
    <message>
        <source>Player&apos;s sprites</source>
        <translation>플레이어 스프라이트</translation>
    </message>
    <message>
        <source>What the player looks like.</source>
        <translation>플레이어의 모습입니다.</translation>
    </message>
    <message>
        <source>Ground visible</source>
        <translation>지면 표시</translation>
    </message>
    <message>
        <source>Hidden ground is not drawn, but still carries the player.</source>
        <translation>숨긴 지면은 그려지지 않지만 여전히 플레이어를 받칩니다.</translation>
    </message>
    <message>
        <source>Ground locked</source>
        <translation>지면 잠금</translation>
    </message>
    <message>
        <source>No tool changes locked ground or its objects.</source>
        <translation>잠긴 지면과 그 오브젝트는 어떤 도구로도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The custom fields that the level has.</source>
        <translation>레벨의 커스텀 필드입니다.</translation>
    </message>
    <message>
        <source>The custom fields that its layers have.</source>
        <translation>레이어의 커스텀 필드입니다.</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>The images that tiles and objects are cut from.</source>
        <translation>타일과 오브젝트를 잘라 낼 이미지입니다.</translation>
    </message>
    <message>
        <source>What each tile number stands for. The first item is number 1; 0 is no tile.</source>
        <translation>각 타일 번호가 가리키는 타일입니다. 첫 항목이 1번이며 0은 타일 없음입니다.</translation>
    </message>
    <message>
        <source>Side materials</source>
        <translation>옆면 재질</translation>
    </message>
    <message>
        <source>What each number in &quot;sides&quot; stands for. The first item is number 1.</source>
        <translation>&quot;sides&quot;의 각 번호가 가리키는 재질입니다. 첫 항목이 1번입니다.</translation>
    </message>
    <message>
        <source>Patterns of tiles that were saved for the brush.</source>
        <translation>브러시용으로 저장한 타일 패턴입니다.</translation>
    </message>
    <message>
        <source>The kinds of object.</source>
        <translation>오브젝트의 종류입니다.</translation>
    </message>
    <message>
        <source>The things that stand on the map.</source>
        <translation>맵에 배치된 것들입니다.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>고도</translation>
    </message>
    <message>
        <source>The height of each cell, in steps.</source>
        <translation>각 셀의 높이(단)입니다.</translation>
    </message>
    <message>
        <source>The tile number of each cell&apos;s top.</source>
        <translation>각 셀 윗면의 타일 번호입니다.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>0 is flat. 1 to 4 are ramps, and 5 to 8 stairs, that rise one step toward -y, +x, +y and -x.</source>
        <translation>0은 평지입니다. 1~4는 경사로, 5~8은 계단으로, 각각 -y, +x, +y, -x 방향으로 한 단 올라갑니다.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>옆면</translation>
    </message>
    <message>
        <source>The side material of each cell. At 0 the top tile decides.</source>
        <translation>각 셀의 옆면 재질입니다. 0이면 윗면 타일을 따릅니다.</translation>
    </message>
    <message>
        <source>Further tiles over the ground, from the lowest layer up.</source>
        <translation>지면 위에 놓이는 추가 타일로, 가장 아래 레이어부터 나열합니다.</translation>
    </message>
    <message>
        <source>Decides the island, the landscape and where scatter falls.</source>
        <translation>섬, 랜드스케이프, 흩뿌리기 위치를 결정합니다.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>장식물</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>위험물</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>순찰자</translation>
    </message>
    <message>
        <source>Down left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Up left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Up right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Down right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>What such an object does in the game.</source>
        <translation>이 오브젝트가 게임에서 하는 일입니다.</translation>
    </message>
    <message>
        <source>The tileset that holds its picture.</source>
        <translation>그림이 들어 있는 타일셋입니다.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>The column and row of its picture.</source>
        <translation>그림의 열과 행입니다.</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>뒷모습</translation>
    </message>
    <message>
        <source>Its picture when it faces away. Both pictures are mirrored for the other two ways.</source>
        <translation>뒤를 향할 때의 그림입니다. 나머지 두 방향에는 두 그림을 반전해 씁니다.</translation>
    </message>
    <message>
        <source>When set off</source>
        <translation>작동 후</translation>
    </message>
    <message>
        <source>Its picture once it is opened, pulled, reached or made harmless. Without one, a door or a hazard then vanishes.</source>
        <translation>열리거나, 당겨지거나, 도달하거나, 무력화된 뒤의 그림입니다. 없으면 문과 위험물은 그때 사라집니다.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>In play, it runs through this many tiles to the right, eight a second.</source>
        <translation>플레이 중에 오른쪽으로 이 개수만큼의 타일을 초당 8프레임으로 재생합니다.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>점유 영역</translation>
    </message>
    <message>
        <source>The cells that it takes, along x and y, as a building does. At 0, 0 it stands on a point.</source>
        <translation>건물처럼 x축과 y축 방향으로 차지하는 셀 수입니다. 0, 0이면 한 점 위에 섭니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>How much ground it blocks, or for a hazard or a patrol how far it harms. At 0 the player walks through it.</source>
        <translation>막는 범위이며, 위험물이나 순찰자는 피해를 주는 범위입니다. 0이면 플레이어가 통과합니다.</translation>
    </message>
    <message>
        <source>The player passes over it above this height. A building or a door is passed over only on an upper floor.</source>
        <translation>이 높이보다 위에서는 플레이어가 넘어갈 수 있습니다. 건물과 문은 위층으로만 넘어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Such an object is an area with an outline. It has no picture, and does its job on whoever is inside.</source>
        <translation>윤곽선으로 둘러싸인 영역 오브젝트입니다. 그림이 없으며 안에 들어온 대상에게 작용합니다.</translation>
    </message>
    <message>
        <source>The colour of a zone in the editor.</source>
        <translation>에디터에 표시되는 구역의 색상입니다.</translation>
    </message>
    <message>
        <source>The custom fields that objects of this type have.</source>
        <translation>이 유형의 오브젝트가 갖는 커스텀 필드입니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>What kind of object this is.</source>
        <translation>이 오브젝트의 종류입니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Where its feet are, or the middle of its footprint, in cells. The middle of the first cell is 0.5, 0.5.</source>
        <translation>발밑 또는 점유 영역 중앙의 위치(셀 단위)입니다. 첫 셀의 중앙은 0.5, 0.5입니다.</translation>
    </message>
    <message>
        <source>The layer that it stands on. Without one it stands on the ground.</source>
        <translation>오브젝트가 놓이는 레이어입니다. 없으면 지면에 놓입니다.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Which way its front is turned.</source>
        <translation>정면이 향하는 방향입니다.</translation>
    </message>
    <message>
        <source>What a sign says.</source>
        <translation>표지판에 표시할 내용입니다.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>The level that play goes on in after this exit.</source>
        <translation>이 출구를 지난 뒤 플레이가 이어지는 레벨입니다.</translation>
    </message>
    <message>
        <source>How fast a patrol follows its path.</source>
        <translation>순찰자가 경로를 따라 움직이는 속도입니다.</translation>
    </message>
    <message>
        <source>The path closes, and the patrol goes round. Otherwise it goes there and back.</source>
        <translation>경로를 닫아 순찰자가 순환하게 합니다. 끄면 왕복합니다.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>The doors, hazards and patrols that this key, switch or pickup counts for.</source>
        <translation>이 열쇠, 스위치, 아이템이 작용하는 문, 위험물, 순찰자입니다.</translation>
    </message>
    <message>
        <source>The way that a patrol goes, in cells from its position.</source>
        <translation>순찰자가 다니는 경로로, 자신의 위치를 기준으로 한 셀 단위입니다.</translation>
    </message>
    <message>
        <source>The corners of a zone, in cells from its position.</source>
        <translation>구역의 꼭짓점으로, 자신의 위치를 기준으로 한 셀 단위입니다.</translation>
    </message>
    <message>
        <source>Locked. It needs: %1</source>
        <translation>잠겨 있습니다. 필요: %1</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Lives: %1</source>
        <translation>목숨: %1</translation>
    </message>
    <message>
        <source>Collect every pickup first</source>
        <translation>먼저 아이템을 모두 모으세요</translation>
    </message>
    <message>
        <source>Arrows / WASD</source>
        <translation>방향키 / WASD</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>걷기</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Times harmed</source>
        <translation>피해 횟수</translation>
    </message>
    <message>
        <source>%1 is linked to nothing. Drag from it to a door with the Link tool.</source>
        <translation>%1에 연결된 것이 없습니다. 연결 도구로 여기서 문까지 드래그하세요.</translation>
    </message>
    <message>
        <source>%1 leads to no level, so it only ends the game.</source>
        <translation>%1에 다음 레벨이 없어 게임이 그대로 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is a zone with no outline.</source>
        <translation>%1: 윤곽선이 없는 구역입니다.</translation>
    </message>
    <message>
        <source>Give it one cell</source>
        <translation>셀 하나로 지정</translation>
    </message>
    <message>
        <source>%2 overlaps %1.</source>
        <translation>%2의 위치가 %1의 위치와 겹칩니다.</translation>
    </message>
    <message>
        <source>Move it within reach</source>
        <translation>도달 가능한 곳으로 이동</translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation>시작 지점에서 %1에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>No way to %1 was found, but the level is too large to try every way.</source>
        <translation>%1까지 가는 길을 찾지 못했지만, 레벨이 너무 커서 모든 길을 시도하지는 못했습니다.</translation>
    </message>
    <message>
        <source>The level cannot be won: each thing can be reached, but drops with no way back keep the player from getting them all and then to %1.</source>
        <translation>레벨을 클리어할 수 없습니다. 각각에는 도달할 수 있지만, 내려가면 돌아올 수 없는 곳이 있어 모두 거친 뒤 %1까지 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Any other number gives another landscape.</source>
        <translation>숫자를 바꾸면 다른 랜드스케이프가 만들어집니다.</translation>
    </message>
    <message>
        <source>Of the highest hills.</source>
        <translation>가장 높은 언덕의 높이입니다.</translation>
    </message>
    <message>
        <source>Breadth</source>
        <translation>폭</translation>
    </message>
    <message>
        <source>From one hill to the next.</source>
        <translation>언덕과 언덕 사이의 거리입니다.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>거칠기</translation>
    </message>
    <message>
        <source>How much small detail there is.</source>
        <translation>잔굴곡이 많은 정도입니다.</translation>
    </message>
    <message>
        <source>The land falls away toward the edges.</source>
        <translation>가장자리로 갈수록 땅이 낮아집니다.</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>수위</translation>
    </message>
    <message>
        <source>Lower ground lies under water.</source>
        <translation>이보다 낮은 지면은 물에 잠깁니다.</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>덧칠</translation>
    </message>
    <message>
        <source>Paints all ground with the tiles in hand, the first lowest and the last highest. Otherwise only bare cells are painted.</source>
        <translation>선택한 타일로 모든 지면을 칠합니다. 첫 타일이 가장 낮은 곳, 마지막 타일이 가장 높은 곳에 쓰입니다. 끄면 빈 셀만 칠합니다.</translation>
    </message>
    <message>
        <source>As the tileset</source>
        <translation>타일셋 따름</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>Firm</source>
        <translation>단단함</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>얕은 물</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>깊은 물</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>통과 불가</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>위험</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>변</translation>
    </message>
    <message>
        <source>The column and row of the tile that is shown.</source>
        <translation>표시할 타일의 열과 행입니다.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>How long it is shown.</source>
        <translation>표시되는 시간입니다.</translation>
    </message>
    <message>
        <source>The colour of its marks on the tileset.</source>
        <translation>타일셋에 표시되는 마킹의 색상입니다.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>매칭</translation>
    </message>
    <message>
        <source>Corners suit areas, such as grass and sand. Edges suit roads and fences.</source>
        <translation>모서리는 풀밭이나 모래 같은 영역에, 변은 길과 울타리에 적합합니다.</translation>
    </message>
    <message>
        <source>What the marks stand for. The first is number 1.</source>
        <translation>마킹이 가리키는 지형입니다. 첫 항목이 1번입니다.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>마킹</translation>
    </message>
    <message>
        <source>For each row of the tileset, four terrain numbers for each tile: clockwise from its top corner, or from its upper right edge. 0 is none.</source>
        <translation>타일셋의 행별로 타일마다 지형 번호 4개를 적습니다. 위쪽 모서리 또는 오른쪽 위 변부터 시계 방향이며 0은 없음입니다.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>형태</translation>
    </message>
    <message>
        <source>A block has sides of its own, and is repeated for each step of height.</source>
        <translation>블록은 자체 옆면이 있으며 높이 한 단마다 반복됩니다.</translation>
    </message>
    <message>
        <source>Footing</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Shallow water slows the player. Deep water and solid tiles cannot be entered. A harmful one acts as a hazard.</source>
        <translation>얕은 물에서는 플레이어가 느려집니다. 깊은 물과 통과 불가 타일에는 들어갈 수 없습니다. 위험 타일은 위험물처럼 작용합니다.</translation>
    </message>
    <message>
        <source>The tile that makes the cliff under this one. Without one, the cliff is made from the tile itself.</source>
        <translation>이 타일 아래의 절벽을 이루는 타일입니다. 없으면 이 타일로 절벽을 만듭니다.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>How often scatter and terrains choose it, against the others that would do.</source>
        <translation>흩뿌리기와 지형이 다른 후보에 비해 이 타일을 고르는 빈도입니다.</translation>
    </message>
    <message>
        <source>Anchor shift</source>
        <translation>앵커 오프셋</translation>
    </message>
    <message>
        <source>Added to the tileset&apos;s anchor, for this tile alone.</source>
        <translation>이 타일에만 타일셋의 앵커에 더하는 값입니다.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>In a collection, the tile&apos;s own picture.</source>
        <translation>컬렉션에서 이 타일의 그림입니다.</translation>
    </message>
    <message>
        <source>The tiles that are shown in its place, in turn.</source>
        <translation>이 타일 대신 차례로 표시되는 타일입니다.</translation>
    </message>
    <message>
        <source>The sheet that holds the tiles. A collection has none.</source>
        <translation>타일이 들어 있는 시트입니다. 컬렉션에는 없습니다.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>The width and height of one tile in the image. In a collection, of the frame that each image stands in.</source>
        <translation>이미지에서 타일 하나의 너비와 높이입니다. 컬렉션에서는 각 이미지가 놓이는 틀의 크기입니다.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>The space before the first column and the first row.</source>
        <translation>첫 열과 첫 행 앞의 공간입니다.</translation>
    </message>
    <message>
        <source>The space between two tiles.</source>
        <translation>타일과 타일 사이의 공간입니다.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>앵커</translation>
    </message>
    <message>
        <source>The point of a tile that lies on the middle of its cell&apos;s top, or on an object&apos;s feet.</source>
        <translation>타일에서 셀 윗면의 중앙이나 오브젝트의 발밑에 놓이는 점입니다.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>The tiles are cubes with sides, and are stacked when a cell is raised.</source>
        <translation>타일이 옆면이 있는 정육면체이며 셀을 높이면 쌓입니다.</translation>
    </message>
    <message>
        <source>Draws the tiles larger or smaller, so that art of another size fits the cells.</source>
        <translation>크기가 다른 아트가 셀에 맞도록 타일을 더 크게 또는 작게 그립니다.</translation>
    </message>
    <message>
        <source>The tiles that differ from the default.</source>
        <translation>기본값과 설정이 다른 타일입니다.</translation>
    </message>
    <message>
        <source>Terrain sets</source>
        <translation>지형 세트</translation>
    </message>
    <message>
        <source>Which terrain lies where on its tiles, so that painting chooses the borders.</source>
        <translation>타일의 어느 부분이 어떤 지형인지 나타내며, 칠할 때 경계를 자동으로 고르는 데 쓰입니다.</translation>
    </message>
    <message>
        <source>The custom fields that its tiles have.</source>
        <translation>타일의 커스텀 필드입니다.</translation>
    </message>
    <message>
        <source>Remove the value</source>
        <translation>값 제거</translation>
    </message>
    <message>
        <source>Custom values should be an object, not %1.</source>
        <translation>커스텀 값은 객체여야 합니다(실제 값: %1).</translation>
    </message>
    <message>
        <source>There is a value for &quot;%1&quot;, but no such custom field.</source>
        <translation>&quot;%1&quot;의 값이 있지만 그런 커스텀 필드는 없습니다.</translation>
    </message>
    <message>
        <source>The custom field &quot;%1&quot; cannot hold %2.</source>
        <translation>커스텀 필드 &quot;%1&quot;에 담을 수 없는 값입니다: %2.</translation>
    </message>
    <message>
        <source>%1 refers to &quot;%2&quot;, which is not in the level.</source>
        <translation>%1에서 참조하는 &quot;%2&quot; 항목이 레벨에 없습니다.</translation>
    </message>
    <message>
        <source>These settings cannot be met: %1 of the %2 islands find no room %3 m from the gates.</source>
        <translation>이 설정은 충족할 수 없습니다. 섬 %2개 중 %1개는 게이트에서 %3 m 떨어진 자리를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Ask for fewer islands</source>
        <translation>섬 개수 줄이기</translation>
    </message>
    <message>
        <source>The AI cannot finish this course: it does not get through gate %1.</source>
        <translation>AI가 이 코스를 완주하지 못합니다. %1번 게이트를 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>Make the gate easier</source>
        <translation>게이트를 쉽게 조정</translation>
    </message>
    <message>
        <source>These settings cannot be met. %1</source>
        <translation>이 설정은 충족할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Enlarge the course</source>
        <translation>코스 확대</translation>
    </message>
    <message>
        <source>Gate %1 is %2 m from land, and should be %3 m.</source>
        <translation>%1번 게이트가 육지에서 %2 m 떨어져 있습니다. %3 m는 떨어져야 합니다.</translation>
    </message>
    <message>
        <source>Gate %1 is on land.</source>
        <translation>%1번 게이트가 육지 위에 있습니다.</translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation>간격 벌리기</translation>
    </message>
    <message>
        <source>An island blocks the leg from gate %1 to gate %2.</source>
        <translation>섬이 %1번 게이트와 %2번 게이트 사이의 구간을 막고 있습니다.</translation>
    </message>
    <message>
        <source>Clear the leg</source>
        <translation>구간 비우기</translation>
    </message>
    <message>
        <source>The leg after gate %1 crosses the leg after gate %2.</source>
        <translation>%1번 게이트 다음 구간이 %2번 게이트 다음 구간과 교차합니다.</translation>
    </message>
    <message>
        <source>Untangle the loop</source>
        <translation>꼬인 코스 풀기</translation>
    </message>
    <message>
        <source>The turn at gate %1 is too tight: it has a radius of %2 m, and a boat at speed needs %3 m.</source>
        <translation>%1번 게이트의 커브가 너무 급합니다. 반경이 %2 m이지만 속도를 낸 보트에는 %3 m가 필요합니다.</translation>
    </message>
    <message>
        <source>Ease the turn</source>
        <translation>커브 완화</translation>
    </message>
    <message>
        <source>A boat starts on land.</source>
        <translation>육지에서 출발하는 보트가 있습니다.</translation>
    </message>
    <message>
        <source>Clear the start</source>
        <translation>출발 지점 비우기</translation>
    </message>
    <message>
        <source>The turn into gate %1 is too tight: the gate faces away from the leg that leads to it.</source>
        <translation>%1번 게이트로 들어가는 커브가 너무 급합니다. 게이트가 진입 구간과 다른 쪽을 향하고 있습니다.</translation>
    </message>
    <message>
        <source>Face it along the course</source>
        <translation>코스 방향에 맞추기</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Its centre: x to the east and z to the south.</source>
        <translation>중심 위치입니다. x는 동쪽, z는 남쪽입니다.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>제거됨</translation>
    </message>
    <message>
        <source>It is left out of the course, and nothing is generated in its place.</source>
        <translation>코스에서 제외되며 그 자리에 아무것도 생성되지 않습니다.</translation>
    </message>
    <message>
        <source>Keeps the rest of the course still while this is edited.</source>
        <translation>이것을 편집하는 동안 코스의 나머지가 움직이지 않게 합니다.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>How many gates are generated. Gates that you insert are extra.</source>
        <translation>생성할 게이트 수입니다. 직접 삽입한 게이트는 별도입니다.</translation>
    </message>
    <message>
        <source>The radius of the circle that the gates start on.</source>
        <translation>게이트가 처음 놓이는 원의 반경입니다.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>편차</translation>
    </message>
    <message>
        <source>How far the gates stray from the circle.</source>
        <translation>게이트가 원에서 벗어나는 정도입니다.</translation>
    </message>
    <message>
        <source>Gate width</source>
        <translation>게이트 너비</translation>
    </message>
    <message>
        <source>From post to post.</source>
        <translation>기둥과 기둥 사이의 거리입니다.</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>이격 거리</translation>
    </message>
    <message>
        <source>The least distance from any part of a gate to any shore.</source>
        <translation>게이트의 어느 부분이든 해안과 유지해야 하는 최소 거리입니다.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>How many islands are generated. Islands that you add are extra.</source>
        <translation>생성할 섬 수입니다. 직접 추가한 섬은 별도입니다.</translation>
    </message>
    <message>
        <source>Island size</source>
        <translation>섬 크기</translation>
    </message>
    <message>
        <source>The radius of an average island.</source>
        <translation>섬의 평균 반경입니다.</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>More wind makes the waves higher and longer.</source>
        <translation>바람이 강할수록 파도가 높고 길어집니다.</translation>
    </message>
    <message>
        <source>Wind heading</source>
        <translation>바람 방향</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Where the wind blows to, clockwise from north.</source>
        <translation>바람이 불어 가는 방향으로, 북쪽 기준 시계 방향입니다.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>취송 거리</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>How much open water the wind has crossed. A long fetch gives a long swell.</source>
        <translation>바람이 트인 수면 위를 지나온 거리입니다. 길수록 너울이 길어집니다.</translation>
    </message>
    <message>
        <source>Scales the height that the wind gives the waves. At 0 the sea is flat.</source>
        <translation>바람이 만드는 파도 높이의 배율입니다. 0이면 바다가 잔잔합니다.</translation>
    </message>
    <message>
        <source>Choppiness</source>
        <translation>뾰족함</translation>
    </message>
    <message>
        <source>How sharp the crests are.</source>
        <translation>파도 마루가 뾰족한 정도입니다.</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>h</source>
        <translation>시</translation>
    </message>
    <message>
        <source>The sun rises at 6 and sets at 18.</source>
        <translation>해는 6시에 뜨고 18시에 집니다.</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>랩 수</translation>
    </message>
    <message>
        <source>How many times the boats go round.</source>
        <translation>보트가 코스를 도는 횟수입니다.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>라이벌</translation>
    </message>
    <message>
        <source>How many boats race against the player.</source>
        <translation>플레이어와 겨루는 보트 수입니다.</translation>
    </message>
    <message>
        <source>Rival skill</source>
        <translation>라이벌 실력</translation>
    </message>
    <message>
        <source>Skilled rivals hold more throttle, cut closer to the posts and aim better.</source>
        <translation>실력이 높은 라이벌은 스로틀을 더 열고, 기둥에 더 바짝 붙으며, 더 정확히 조준합니다.</translation>
    </message>
    <message>
        <source>Gunners</source>
        <translation>포수</translation>
    </message>
    <message>
        <source>How many of the rivals fire their cannon.</source>
        <translation>대포를 쏘는 라이벌 수입니다.</translation>
    </message>
    <message>
        <source>Aggression</source>
        <translation>공격성</translation>
    </message>
    <message>
        <source>How readily a gunner fires at a boat that is in line.</source>
        <translation>사선에 들어온 보트에 포수가 얼마나 적극적으로 쏘는지 정합니다.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>최고 속도</translation>
    </message>
    <message>
        <source>Of a dry boat on flat water.</source>
        <translation>침수되지 않은 보트가 잔잔한 수면에서 내는 속도입니다.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>From rest, at full throttle.</source>
        <translation>정지 상태에서 스로틀을 최대로 열었을 때의 값입니다.</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>선회 속도</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>At full rudder and speed.</source>
        <translation>최고 속도에서 방향타를 끝까지 꺾었을 때의 값입니다.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>그립</translation>
    </message>
    <message>
        <source>How quickly a sideways slide dies away. With little grip, boats drift wide.</source>
        <translation>옆으로 미끄러짐이 잦아드는 빠르기입니다. 그립이 낮으면 보트가 크게 밀려납니다.</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>무장</translation>
    </message>
    <message>
        <source>Whether the boats carry a cannon.</source>
        <translation>보트에 대포를 장착할지 정합니다.</translation>
    </message>
    <message>
        <source>Shell speed</source>
        <translation>포탄 속도</translation>
    </message>
    <message>
        <source>The boat&apos;s own velocity is added to this.</source>
        <translation>여기에 보트 자체의 속도가 더해집니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>재장전</translation>
    </message>
    <message>
        <source>The time between shots.</source>
        <translation>발사와 다음 발사 사이의 시간입니다.</translation>
    </message>
    <message>
        <source>Water per hit</source>
        <translation>피격 침수량</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>What a hit lets in. A boat weighs 1,200 kg, and holds at most 700 kg.</source>
        <translation>한 번 맞을 때 들어오는 물의 양입니다. 보트 무게는 1,200 kg이며 물은 최대 700 kg까지 찹니다.</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>펌프</translation>
    </message>
    <message>
        <source>kg/s</source>
        <translation>kg/s</translation>
    </message>
    <message>
        <source>How quickly the water is pumped out again.</source>
        <translation>들어온 물을 퍼내는 속도입니다.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>코스</translation>
    </message>
    <message>
        <source>Stands for the seed and settings under which the thing was last changed. Under any others, the course is generated around it.</source>
        <translation>마지막으로 변경했을 때의 시드와 설정을 나타냅니다. 시드나 설정이 다르면 이것을 기준으로 코스가 생성됩니다.</translation>
    </message>
    <message>
        <source>Where the thing was when that course was generated around it.</source>
        <translation>그 코스가 이것을 기준으로 생성되었을 때의 위치입니다.</translation>
    </message>
    <message>
        <source>Its width or radius then, or 0 if that course was generated without it.</source>
        <translation>당시의 너비나 반경입니다. 그 코스가 이것 없이 생성되었으면 0입니다.</translation>
    </message>
    <message>
        <source>Whether it was removed then.</source>
        <translation>당시 제거된 상태였는지 나타냅니다.</translation>
    </message>
    <message>
        <source>Its place in the lap. Generated gates are spread evenly from 0, and the lowest is the start.</source>
        <translation>랩에서의 순서입니다. 생성된 게이트는 0부터 고르게 분포하며 값이 가장 작은 게이트가 출발 지점입니다.</translation>
    </message>
    <message>
        <source>Own heading</source>
        <translation>방향 지정</translation>
    </message>
    <message>
        <source>Otherwise it faces along the line from the gate before it to the gate after it.</source>
        <translation>끄면 이전 게이트에서 다음 게이트로 이어지는 선을 따라 향합니다.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>The way that boats cross it, clockwise from north.</source>
        <translation>보트가 통과하는 방향으로, 북쪽 기준 시계 방향입니다.</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>삽입됨</translation>
    </message>
    <message>
        <source>It is extra. Otherwise it stands in for the generated gate of the nearest order.</source>
        <translation>별도로 추가된 게이트입니다. 끄면 순서가 가장 가까운 생성된 게이트를 대신합니다.</translation>
    </message>
    <message>
        <source>Which generated island it stands in for, counted from 0. An added island has -1.</source>
        <translation>대신하는 생성된 섬의 번호로, 0부터 셉니다. 직접 추가한 섬은 -1입니다.</translation>
    </message>
    <message>
        <source>From its centre to its farthest shore.</source>
        <translation>중심에서 가장 먼 해안까지의 거리입니다.</translation>
    </message>
    <message>
        <source>About how high its summit is.</source>
        <translation>정상의 대략적인 높이입니다.</translation>
    </message>
    <message>
        <source>Any other number gives another shore.</source>
        <translation>숫자를 바꾸면 해안선이 달라집니다.</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>생성기</translation>
    </message>
    <message>
        <source>The version of the generator, under which a seed always gives the same course.</source>
        <translation>생성기의 버전입니다. 버전이 같으면 같은 시드에서 항상 같은 코스가 나옵니다.</translation>
    </message>
    <message>
        <source>With the seed, these decide the gates and islands.</source>
        <translation>시드와 함께 게이트와 섬을 결정합니다.</translation>
    </message>
    <message>
        <source>Sea and sky</source>
        <translation>바다와 하늘</translation>
    </message>
    <message>
        <source>The weather.</source>
        <translation>날씨입니다.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>레이스</translation>
    </message>
    <message>
        <source>Laps and rivals.</source>
        <translation>랩 수와 라이벌입니다.</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>조종성</translation>
    </message>
    <message>
        <source>How every boat handles.</source>
        <translation>모든 보트의 조종 특성입니다.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>대포</translation>
    </message>
    <message>
        <source>The gun on every boat&apos;s bow.</source>
        <translation>모든 보트의 뱃머리에 달린 포입니다.</translation>
    </message>
    <message>
        <source>Gate edits</source>
        <translation>게이트 편집</translation>
    </message>
    <message>
        <source>The gates that were changed by hand.</source>
        <translation>수동으로 변경한 게이트입니다.</translation>
    </message>
    <message>
        <source>Island edits</source>
        <translation>섬 편집</translation>
    </message>
    <message>
        <source>The islands that were changed by hand.</source>
        <translation>수동으로 변경한 섬입니다.</translation>
    </message>
    <message>
        <source>Decides the course. What is pinned stays, and the rest is generated around it.</source>
        <translation>코스를 결정합니다. 고정한 것은 유지되고 나머지는 그에 맞춰 생성됩니다.</translation>
    </message>
    <message>
        <source>%1 m, %2 gates, %3 islands, %4 turns left and %5 right</source>
        <translation>%1 m, 게이트 %2개, 섬 %3개, 좌회전 %4회, 우회전 %5회</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>레가타</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>출발!</translation>
    </message>
    <message>
        <source>Missed gate</source>
        <translation>게이트 놓침</translation>
    </message>
    <message>
        <source>Wrong way</source>
        <translation>역주행</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Back to the last gate</source>
        <translation>직전 게이트로 복귀</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>선두</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1초</translation>
    </message>
    <message>
        <source>Lap %1 · %2</source>
        <translation>랩 타임 %1 · %2</translation>
    </message>
    <message>
        <source>Lap</source>
        <translation>랩</translation>
    </message>
    <message>
        <source>Speed, m/s</source>
        <translation>속도, m/s</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>Water, kg</source>
        <translation>침수, kg</translation>
    </message>
    <message>
        <source>%1 m to go</source>
        <translation>%1 m 남음</translation>
    </message>
    <message>
        <source>Best lap</source>
        <translation>베스트 랩</translation>
    </message>
    <message>
        <source>%1 given, %2 taken</source>
        <translation>%1회 (피격 %2회)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Marlin</source>
        <translation>청새치</translation>
    </message>
    <message>
        <source>Snapper</source>
        <translation>도미</translation>
    </message>
    <message>
        <source>Wrasse</source>
        <translation>놀래기</translation>
    </message>
    <message>
        <source>Urchin</source>
        <translation>성게</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>산호</translation>
    </message>
    <message>
        <source>Orca</source>
        <translation>범고래</translation>
    </message>
    <message>
        <source>Tern</source>
        <translation>제비갈매기</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>불씨</translation>
    </message>
    <message>
        <source>Kelp</source>
        <translation>다시마</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>진주</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>바다코끼리</translation>
    </message>
    <message>
        <source>↑ ↓</source>
        <translation>↑ ↓</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>스로틀</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>조향</translation>
    </message>
    <message>
        <source>Last gate</source>
        <translation>직전 게이트</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unique in its list. Other things refer to it.</source>
        <translation>목록 안에서 고유한 값입니다. 다른 항목이 이 값으로 참조합니다.</translation>
    </message>
    <message>
        <source>What the editor calls it.</source>
        <translation>에디터에 표시되는 이름입니다.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>a long text</source>
        <translation>긴 텍스트</translation>
    </message>
    <message>
        <source>there is a zero byte here; the file is damaged, or is not text</source>
        <translation>여기에 널 바이트가 있습니다. 파일이 손상되었거나 텍스트가 아닙니다</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>the file is in UTF-16; save it as UTF-8</source>
        <translation>파일이 UTF-16입니다. UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>git has left a conflict marker here; resolve the conflict first</source>
        <translation>여기에 git 충돌 마커가 남아 있습니다. 먼저 충돌을 해결하세요</translation>
    </message>
    <message>
        <source>the file ends in the middle of a value; it may have been cut short</source>
        <translation>파일이 값 중간에서 끝납니다. 파일이 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>JSON allows no comma before a closing bracket</source>
        <translation>JSON에서는 닫는 괄호 앞에 쉼표를 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>올바른 JSON이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>the file holds more than %1 values outside its grids</source>
        <translation>파일에 그리드 이외의 값이 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>값이 %1단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>이 키가 두 번 지정되었습니다</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>필요한 값: %1, 실제 값: %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1~%2 범위의 정수</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1~%2 범위의 숫자</translation>
    </message>
    <message>
        <source>a point, as [x, y]</source>
        <translation>[x, y] 형식의 점</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>a colour, as &quot;#rrggbb&quot;</source>
        <translation>&quot;#rrggbb&quot; 형식의 색상</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>this text is longer than %1 bytes</source>
        <translation>이 텍스트는 %1바이트보다 깁니다</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a row of numbers</source>
        <translation>숫자로 된 행</translation>
    </message>
    <message>
        <source>this row has %1 numbers, but the width is %2</source>
        <translation>이 행에는 숫자가 %1개 있지만 너비는 %2입니다</translation>
    </message>
    <message>
        <source>a list of rows</source>
        <translation>행의 목록</translation>
    </message>
    <message>
        <source>this grid has %1 rows, but the height is %2</source>
        <translation>이 그리드에는 행이 %1개 있지만 높이는 %2입니다</translation>
    </message>
    <message>
        <source>expected PATH=VALUE, found &quot;%1&quot;</source>
        <translation>PATH=VALUE 형식이어야 합니다(실제 값: &quot;%1&quot;)</translation>
    </message>
    <message>
        <source>this list has no item &quot;%1&quot;</source>
        <translation>이 목록에는 &quot;%1&quot; 항목이 없습니다</translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot; here</source>
        <translation>여기에는 &quot;%1&quot; 키가 없습니다</translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot; here; the keys are %2</source>
        <translation>여기에는 &quot;%1&quot; 키가 없습니다. 사용할 수 있는 키: %2</translation>
    </message>
    <message>
        <source>The level&apos;s title.</source>
        <translation>레벨의 제목입니다.</translation>
    </message>
    <message>
        <source>there is no mode &quot;%1&quot;; the modes are: %2</source>
        <translation>&quot;%1&quot; 모드는 없습니다. 사용할 수 있는 모드: %2</translation>
    </message>
    <message>
        <source>this is not %1: expected an object, found %2</source>
        <translation>%1 파일이 아닙니다. 객체가 필요합니다(실제 값: %2)</translation>
    </message>
    <message>
        <source>this is not %1: it lacks &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1 파일이 아닙니다. &quot;format&quot;: &quot;%2&quot; 항목이 없습니다</translation>
    </message>
    <message>
        <source>this is not %1: expected &quot;%2&quot;, found %3</source>
        <translation>%1 파일이 아닙니다. 필요한 값: &quot;%2&quot;, 실제 값: %3</translation>
    </message>
    <message>
        <source>expected a whole number from 1, found %1</source>
        <translation>1 이상의 정수가 필요합니다(실제 값: %1)</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>the file is in version %1 of the format, and this Triptych reads up to version %2; it needs a newer Triptych</source>
        <translation>파일의 형식 버전은 %1이지만 이 Triptych은 버전 %2까지만 읽습니다. 더 새로운 Triptych이 필요합니다</translation>
    </message>
    <message>
        <source>a Triptych level</source>
        <translation>Triptych 레벨</translation>
    </message>
    <message>
        <source>expected the name of a mode, found %1</source>
        <translation>모드 이름이 필요합니다(실제 값: %1)</translation>
    </message>
    <message>
        <source>A point that the path goes through.</source>
        <translation>경로가 지나는 점입니다.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>핸들</translation>
    </message>
    <message>
        <source>The Bézier handle, from the point. The path leaves along it and arrives along its opposite.</source>
        <translation>점을 기준으로 한 베지어 핸들입니다. 경로는 핸들 방향으로 나가고 그 반대쪽에서 들어옵니다.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing to Triptych. Is it meant to be &quot;%2&quot;?</source>
        <translation>&quot;%1&quot; 키는 Triptych에서 인식하지 못합니다. &quot;%2&quot; 키를 의도하셨습니까?</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; means nothing to Triptych. It is kept as it is.</source>
        <translation>&quot;%1&quot; 키는 Triptych에서 인식하지 못합니다. 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>키 제거</translation>
    </message>
    <message>
        <source>This has no id.</source>
        <translation>이 항목에는 ID가 없습니다.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is used twice.</source>
        <translation>&quot;%1&quot; ID가 중복 사용되었습니다.</translation>
    </message>
    <message>
        <source>Give it a new id</source>
        <translation>새 ID 부여</translation>
    </message>
    <message>
        <source>Remove the reference</source>
        <translation>참조 제거</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 사용</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>틱</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>해시</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>체크포인트</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>expected [ticks, x, y, buttons], with x and y from -127 to 127 and buttons from 0 to 3</source>
        <translation>[ticks, x, y, buttons] 형식이어야 하며 x와 y는 -127~127, buttons는 0~3이어야 합니다</translation>
    </message>
    <message>
        <source>a replay may be at most %1 ticks long</source>
        <translation>리플레이 길이는 최대 %1틱입니다</translation>
    </message>
    <message>
        <source>it claims &quot;%1&quot; after %2 ticks, but its inputs lead to &quot;%3&quot; after %4</source>
        <translation>기록된 결과는 %2틱 후 &quot;%1&quot;이지만 입력을 재생한 결과는 %4틱 후 &quot;%3&quot;입니다</translation>
    </message>
    <message>
        <source>it claims the final hash %1, but its inputs lead to %2</source>
        <translation>기록된 최종 해시는 %1이지만 입력을 재생한 결과는 %2입니다</translation>
    </message>
    <message>
        <source>it has %1 checkpoints, but a run of its length has %2</source>
        <translation>체크포인트가 %1개 있지만 이 길이의 플레이에는 %2개가 있어야 합니다</translation>
    </message>
    <message>
        <source>a Triptych replay</source>
        <translation>Triptych 리플레이</translation>
    </message>
    <message>
        <source>the replay lacks its level</source>
        <translation>리플레이에 레벨이 없습니다</translation>
    </message>
    <message>
        <source>it was made under version %1 of the rules, and these are version %2</source>
        <translation>규칙 버전 %1에서 기록되었지만 현재 버전은 %2입니다</translation>
    </message>
    <message>
        <source>its inputs go on after the game has ended at tick %1</source>
        <translation>게임이 %1틱에 끝난 뒤에도 입력이 이어집니다</translation>
    </message>
    <message>
        <source>checkpoint %1, at tick %2, is the first that differs</source>
        <translation>%1번 체크포인트(%2틱)부터 결과가 다릅니다</translation>
    </message>
    <message>
        <source>Triptych %1
A level editor with the game inside it. MIT licence.

It uses Qt %2, © The Qt Company and others, under the GNU LGPL version 3. The file NOTICES.md, which is installed with Triptych, has the terms of Qt and of the other libraries.</source>
        <translation>Triptych %1
게임이 내장된 레벨 에디터입니다. MIT 라이선스.

Qt %2(© The Qt Company 외)를 GNU LGPL 버전 3에 따라 사용합니다. Qt와 그 밖의 라이브러리의 이용 조건은 함께 설치되는 NOTICES.md 파일에 있습니다.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt 정보(&amp;Q)</translation>
    </message>
    <message>
        <source>Show the version and the licences of Qt.</source>
        <translation>Qt의 버전과 라이선스를 표시합니다.</translation>
    </message>
    <message>
        <source>Language of the System</source>
        <translation>시스템 언어</translation>
    </message>
    <message>
        <source>Change the language of the editor and the games.</source>
        <translation>에디터와 게임의 언어를 바꿉니다.</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of water</comment>
        <translation>수위</translation>
    </message>
    <message>
        <source>Width</source>
        <comment>of a map</comment>
        <translation>가로</translation>
    </message>
    <message>
        <source>Height</source>
        <comment>of a map</comment>
        <translation>세로</translation>
    </message>
    <message>
        <source>Waves</source>
        <comment>of the sea</comment>
        <translation>파도</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <translation>순위</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>Attack 1</source>
        <translation>공격 1</translation>
    </message>
    <message>
        <source>Attack 2</source>
        <translation>공격 2</translation>
    </message>
    <message>
        <source>Attack 3</source>
        <translation>공격 3</translation>
    </message>
    <message>
        <source>Attack 4</source>
        <translation>공격 4</translation>
    </message>
    <message>
        <source>Attack 5</source>
        <translation>공격 5</translation>
    </message>
    <message>
        <source>Attack 6</source>
        <translation>공격 6</translation>
    </message>
    <message>
        <source>Attack 7</source>
        <translation>공격 7</translation>
    </message>
    <message>
        <source>Attack 8</source>
        <translation>공격 8</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>흉벽</translation>
    </message>
    <message>
        <source>Bonus round</source>
        <translation>보너스 라운드</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Cape of Storms</source>
        <translation>폭풍의 곶</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>교차</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>도개교</translation>
    </message>
    <message>
        <source>Gate arch</source>
        <translation>성문 아치</translation>
    </message>
    <message>
        <source>Glass Lagoon</source>
        <translation>유리 석호</translation>
    </message>
    <message>
        <source>Hairpin</source>
        <translation>헤어핀</translation>
    </message>
    <message>
        <source>Key of the keep</source>
        <translation>성채의 열쇠</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>레버</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <translation>물레방아 마을</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>들판</translation>
    </message>
    <message>
        <source>Plunge</source>
        <translation>급강하</translation>
    </message>
    <message>
        <source>Powder at Sundown</source>
        <translation>노을 속의 포성</translation>
    </message>
    <message>
        <source>River gorge</source>
        <translation>강 협곡</translation>
    </message>
    <message>
        <source>Ruined keep</source>
        <translation>무너진 성채</translation>
    </message>
    <message>
        <source>Mind the spikes. The lever is where the slime goes round.</source>
        <translation>가시를 조심하세요. 레버는 슬라임이 도는 곳에 있습니다.</translation>
    </message>
    <message>
        <source>The flag flies from the top of the keep. Space jumps.</source>
        <translation>깃발은 성채 꼭대기에 있습니다. Space로 점프합니다.</translation>
    </message>
    <message>
        <source>The flag wants every gem. Some lie down in the gorge.</source>
        <translation>보석을 모두 모아야 깃발에 닿을 수 있습니다. 협곡 아래에도 있습니다.</translation>
    </message>
    <message>
        <source>The keep is locked. Its key lies across the brook, in the walled yard.</source>
        <translation>성채는 잠겨 있습니다. 열쇠는 개울 건너 담장 안뜰에 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>설정(&amp;S)</translation>
    </message>
    <message>
        <source>the name of the output must end in %1</source>
        <translation>출력 파일 이름은 %1(으)로 끝나야 합니다</translation>
    </message>
    <message>
        <source>this kind of file is never compressed</source>
        <translation>이 종류의 파일은 압축하지 않습니다</translation>
    </message>
    <message>
        <source>--compress must be one of %1</source>
        <translation>--compress는 %1 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>this is the map that was imported, and it is never overwritten</source>
        <translation>가져온 원본 맵이므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>Read a level or a Tiled map, and write it as .json, .tmx or .tmj.</source>
        <translation>레벨이나 Tiled 맵을 읽어 .json, .tmx 또는 .tmj로 씁니다.</translation>
    </message>
    <message>
        <source>Look in this folder for images and tilesets that a Tiled map misses. May be repeated.</source>
        <translation>Tiled 맵에서 빠진 이미지와 타일셋을 이 폴더에서 찾습니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Compress a Tiled map&apos;s layers with zlib, gzip or zstd.</source>
        <translation>Tiled 맵의 레이어를 zlib, gzip 또는 zstd로 압축합니다.</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>순서대로</translation>
    </message>
    <message>
        <source>Draw All Layers by Depth</source>
        <translation>모든 레이어를 깊이순으로 그리기</translation>
    </message>
    <message>
        <source>Imported layers cover each other in their order, as in Tiled. This lets what is nearer hide what is farther.</source>
        <translation>가져온 레이어는 Tiled처럼 순서대로 서로를 덮습니다. 이 명령은 가까운 것이 먼 것을 가리게 합니다.</translation>
    </message>
    <message>
        <source>Draw by depth</source>
        <translation>깊이순으로 그리기</translation>
    </message>
    <message>
        <source>The tileset could not be added.</source>
        <translation>타일셋을 추가하지 못했습니다.</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>타일셋 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Cut a PNG of your own into tiles, or add a tileset file of Tiled&apos;s.</source>
        <translation>내 PNG를 타일로 자르거나 Tiled 타일셋 파일을 추가합니다.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2셀</translation>
    </message>
    <message>
        <source>layers: %1</source>
        <translation>레이어 %1개</translation>
    </message>
    <message>
        <source>tilesets: %1</source>
        <translation>타일셋 %1개</translation>
    </message>
    <message>
        <source>terrain sets: %1</source>
        <translation>지형 세트 %1개</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>오브젝트 %1개</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; blocks the player.</source>
        <translation>&quot;%1&quot; 레이어는 플레이어를 막습니다.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 맵</translation>
    </message>
    <message>
        <source>Tiled JSON map, for game engines</source>
        <translation>Tiled JSON 맵, 게임 엔진용</translation>
    </message>
    <message>
        <source>Tiled map, compressed with %1</source>
        <translation>Tiled 맵, %1 압축</translation>
    </message>
    <message>
        <source>Tiled JSON map, compressed with %1</source>
        <translation>Tiled JSON 맵, %1 압축</translation>
    </message>
    <message>
        <source>this is a %1 file of Tiled&apos;s, and no map</source>
        <translation>맵이 아니라 Tiled의 %1 파일입니다</translation>
    </message>
    <message>
        <source>this is a %1 file of Tiled&apos;s, and no tileset</source>
        <translation>타일셋이 아니라 Tiled의 %1 파일입니다</translation>
    </message>
    <message>
        <source>the tile %1 is in none of the map&apos;s tilesets</source>
        <translation>%1번 타일이 맵의 어느 타일셋에도 없습니다</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>맵에 쓰인 타일이 %1종을 넘습니다</translation>
    </message>
    <message>
        <source>Stacked layers became elevation, from 0 to %1.</source>
        <translation>쌓인 레이어를 고도 0~%1(으)로 바꿨습니다.</translation>
    </message>
    <message>
        <source>The stacked layers stay layers, because as elevation they would look different.</source>
        <translation>고도로 바꾸면 모습이 달라지므로 쌓인 레이어를 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; became the ground.</source>
        <translation>&quot;%1&quot; 레이어가 지면이 되었습니다.</translation>
    </message>
    <message>
        <source>the art that must be generated would take %1 × %2 pixels, which is too large</source>
        <translation>생성해야 할 그림이 %1 × %2픽셀로 너무 큽니다</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>모든 레이어의 셀을 합하면 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>on our grid the map takes %1 × %2 cells; the limit is %3 a side</source>
        <translation>이 맵은 격자에서 %1 × %2셀을 차지합니다. 한 변의 한도는 %3입니다</translation>
    </message>
    <message>
        <source>The staggered map is now on an isometric grid.</source>
        <translation>엇갈린 맵을 아이소메트릭 격자로 옮겼습니다.</translation>
    </message>
    <message>
        <source>Tiled&apos;s cell %1, %2 is now cell 0, 0.</source>
        <translation>Tiled의 셀 %1, %2이(가) 이제 셀 0, 0입니다.</translation>
    </message>
    <message>
        <source>this layer is moved by more than %1 pixels</source>
        <translation>이 레이어의 오프셋이 %1픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is made from the ground, so what was changed on it is not taken over.</source>
        <translation>&quot;%1&quot; 레이어는 지면에서 만들어지므로 여기서 바꾼 내용은 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Cliffs</source>
        <translation>절벽</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>음영</translation>
    </message>
    <message>
        <source>Elevation became %1 stacked layers.</source>
        <translation>고도를 쌓인 레이어 %1개로 바꿨습니다.</translation>
    </message>
    <message>
        <source>Images beside the map: %1.</source>
        <translation>맵 옆에 저장한 이미지: %1.</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>Tiled cannot draw a thing before one hill and behind another. Things that are so: %1, at %2.</source>
        <translation>Tiled는 한 언덕의 앞이면서 다른 언덕의 뒤에 있는 것을 그릴 수 없습니다. 해당 항목 %1개: %2.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>the objects have more than %1 different classes, tiles, sizes and angles</source>
        <translation>오브젝트의 클래스, 타일, 크기, 각도 조합이 %1가지를 넘습니다</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>손상되었습니다</translation>
    </message>
    <message>
        <source>the property triptych.origin cannot be read: %1. Without it the map opens as plain layers</source>
        <translation>triptych.origin 속성을 읽을 수 없습니다: %1. 이 속성을 지우면 일반 레이어로 열립니다</translation>
    </message>
    <message>
        <source>This export has been made infinite or staggered, so it opens as plain layers.</source>
        <translation>내보낸 뒤 무한 맵이나 엇갈린 맵으로 바뀌어 일반 레이어로 엽니다.</translation>
    </message>
    <message>
        <source>the map&apos;s orientation is &quot;%1&quot;; Triptych opens isometric and staggered maps only</source>
        <translation>맵의 방향이 &quot;%1&quot;입니다. Triptych는 isometric과 staggered 맵만 엽니다</translation>
    </message>
    <message>
        <source>properties that fit no custom field</source>
        <translation>커스텀 필드에 맞지 않는 속성</translation>
    </message>
    <message>
        <source>collision shapes of tiles</source>
        <translation>타일의 충돌 도형</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>parallax</source>
        <translation>시차</translation>
    </message>
    <message>
        <source>texts, which are not drawn</source>
        <translation>그려지지 않는 텍스트</translation>
    </message>
    <message>
        <source>layers&apos; groups</source>
        <translation>레이어 그룹</translation>
    </message>
    <message>
        <source>edges of mixed terrain sets</source>
        <translation>혼합 지형 세트의 변</translation>
    </message>
    <message>
        <source>opacity of single objects</source>
        <translation>개별 오브젝트의 불투명도</translation>
    </message>
    <message>
        <source>blend modes</source>
        <translation>혼합 모드</translation>
    </message>
    <message>
        <source>%1 is not a %2 file of Tiled&apos;s</source>
        <translation>%1은(는) Tiled의 %2 파일이 아닙니다</translation>
    </message>
    <message>
        <source>this image is stored inside the file; save it as an image file in Tiled</source>
        <translation>이 이미지는 파일 안에 들어 있습니다. Tiled에서 이미지 파일로 저장하세요</translation>
    </message>
    <message>
        <source>Kept for export, but not editable here: %1.</source>
        <translation>내보낼 때를 위해 보존하지만 편집할 수 없는 항목: %1.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>숫자 %1개의 목록</translation>
    </message>
    <message>
        <source>%1 (corners)</source>
        <translation>%1 (모서리)</translation>
    </message>
    <message>
        <source>the compressed tiles are damaged, or are more than the layer&apos;s %1</source>
        <translation>압축된 타일이 손상되었거나 레이어의 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>a list of tile numbers</source>
        <translation>타일 번호의 목록</translation>
    </message>
    <message>
        <source>there are %1 tiles, but width and height call for %2</source>
        <translation>타일이 %1개이지만 너비와 높이로는 %2개여야 합니다</translation>
    </message>
    <message>
        <source>this tile is %1 × %2 pixels; the limit is %3 a side</source>
        <translation>이 타일은 %1 × %2픽셀입니다. 한 변의 한도는 %3입니다</translation>
    </message>
    <message>
        <source>this is not valid XML (%1)</source>
        <translation>올바른 XML이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>a tile number</source>
        <translation>타일 번호</translation>
    </message>
    <message>
        <source>a tile number above this line is too large</source>
        <translation>이 행 위의 타일 번호가 너무 큽니다</translation>
    </message>
    <message>
        <source>the tile numbers above this line hold &quot;%1&quot;</source>
        <translation>이 행 위의 타일 번호에 &quot;%1&quot;이(가) 들어 있습니다</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>The map needs a file that is not there:
%1</source>
        <translation>맵에 필요한 파일이 없습니다:
%1</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Open Without Missing Files</source>
        <translation>빠진 파일 없이 열기</translation>
    </message>
    <message>
        <source>Choose an Image or a Tiled Tileset</source>
        <translation>이미지 또는 Tiled 타일셋 선택</translation>
    </message>
    <message>
        <source>this XML is neither a level nor a map that Triptych reads</source>
        <translation>이 XML은 레벨도, Triptych가 읽는 맵도 아닙니다</translation>
    </message>
    <message>
        <source>&amp;Export to %1…</source>
        <translation>%1 형식으로 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Write a map that looks the same there, and that opens here again as this level.</source>
        <translation>그쪽에서 똑같이 보이고, 여기서 다시 열면 이 레벨이 되는 맵을 씁니다.</translation>
    </message>
    <message>
        <source>Imported from %1, which stays as it is.</source>
        <translation>%1에서 가져왔으며 원본은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>레벨을 내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1(으)로 내보냈습니다.</translation>
    </message>
    <message>
        <source>Locate image</source>
        <translation>이미지 찾기</translation>
    </message>
    <message>
        <source>Close this report</source>
        <translation>이 보고 닫기</translation>
    </message>
    <message>
        <source>From Tiled</source>
        <translation>Tiled에서 온 값</translation>
    </message>
    <message>
        <source>What a Tiled file said of it that has no meaning here. Export gives it back.</source>
        <translation>Tiled 파일에 있었지만 여기서는 쓰이지 않는 내용입니다. 내보낼 때 되돌려 줍니다.</translation>
    </message>
    <message>
        <source>Flip diagonally</source>
        <translation>대각선 뒤집기</translation>
    </message>
    <message>
        <source>Swaps rows and columns, before the other flips.</source>
        <translation>다른 뒤집기에 앞서 행과 열을 맞바꿉니다.</translation>
    </message>
    <message>
        <source>By depth</source>
        <translation>깊이순</translation>
    </message>
    <message>
        <source>Behind the ground</source>
        <translation>지면 뒤</translation>
    </message>
    <message>
        <source>In layer order</source>
        <translation>레이어 순서</translation>
    </message>
    <message>
        <source>Over the player</source>
        <translation>플레이어 위</translation>
    </message>
    <message>
        <source>A picture that is not cut into tiles, such as a sky.</source>
        <translation>하늘처럼 타일로 자르지 않는 그림입니다.</translation>
    </message>
    <message>
        <source>Where its top left corner is, from the map&apos;s top corner.</source>
        <translation>맵의 위쪽 꼭짓점에서 잰 왼쪽 위 모서리의 위치입니다.</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>가로 반복</translation>
    </message>
    <message>
        <source>It is repeated over the width of the map.</source>
        <translation>맵의 너비만큼 반복합니다.</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>세로 반복</translation>
    </message>
    <message>
        <source>It is repeated over the height of the map.</source>
        <translation>맵의 높이만큼 반복합니다.</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>컬러 키</translation>
    </message>
    <message>
        <source>One colour of the image is see-through.</source>
        <translation>이미지의 한 색을 투명하게 합니다.</translation>
    </message>
    <message>
        <source>Key colour</source>
        <translation>투명 색</translation>
    </message>
    <message>
        <source>The colour that is see-through.</source>
        <translation>투명하게 할 색입니다.</translation>
    </message>
    <message>
        <source>Odd row shift</source>
        <translation>홀수 행 이동</translation>
    </message>
    <message>
        <source>Where a cell&apos;s size is odd, every other row lies between two pixels. This moves those rows to where Tiled has them.</source>
        <translation>셀 크기가 홀수이면 한 행씩 걸러 픽셀 사이에 놓입니다. 그 행을 Tiled와 같은 위치로 옮깁니다.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>The colours of the layer and its objects are multiplied by this one.</source>
        <translation>레이어와 그 오브젝트의 색에 이 색을 곱합니다.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>By depth, what is nearer hides what is farther. In layer order, each layer covers those below it, as in Tiled, and the player still passes behind tall things.</source>
        <translation>깊이순이면 가까운 것이 먼 것을 가립니다. 레이어 순서이면 Tiled처럼 위 레이어가 아래를 덮고, 플레이어는 여전히 키 큰 것 뒤로 지나갑니다.</translation>
    </message>
    <message>
        <source>A picture under the layer&apos;s tiles.</source>
        <translation>레이어의 타일 아래에 놓이는 그림입니다.</translation>
    </message>
    <message>
        <source>Own pose</source>
        <translation>고유 자세</translation>
    </message>
    <message>
        <source>The picture has feet, a size and an angle of its own.</source>
        <translation>그림이 자체의 발 위치, 크기, 각도를 가집니다.</translation>
    </message>
    <message>
        <source>The point of the tile that lies on the object&apos;s position.</source>
        <translation>오브젝트의 위치에 놓이는 타일 위의 점입니다.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>Its size across and down. A negative number mirrors it.</source>
        <translation>가로와 세로 크기입니다. 음수이면 뒤집습니다.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>How far it is turned clockwise about its feet.</source>
        <translation>발을 중심으로 시계 방향으로 돌린 정도입니다.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>자세</translation>
    </message>
    <message>
        <source>How its picture is set down.</source>
        <translation>그림을 놓는 방식입니다.</translation>
    </message>
    <message>
        <source>Open line</source>
        <translation>열린 선</translation>
    </message>
    <message>
        <source>The outline does not close, and so has no inside.</source>
        <translation>윤곽선이 닫히지 않아 안쪽이 없습니다.</translation>
    </message>
    <message>
        <source>Cut from</source>
        <translation>자를 위치</translation>
    </message>
    <message>
        <source>The top left corner of the part of its image that is used.</source>
        <translation>이미지에서 쓰는 부분의 왼쪽 위 모서리입니다.</translation>
    </message>
    <message>
        <source>Cut size</source>
        <translation>자를 크기</translation>
    </message>
    <message>
        <source>In a collection, how much of its image is used. At 0, 0 all of it is.</source>
        <translation>컬렉션에서 이미지를 얼마나 쓸지 정합니다. 0, 0이면 전부 씁니다.</translation>
    </message>
    <message>
        <source>Or a map from Tiled</source>
        <translation>Tiled 맵도 열립니다</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has the tile %2, which is beyond the image of &quot;%3&quot;. It shows as a placeholder.</source>
        <translation>&quot;%1&quot; 레이어의 타일 %2은(는) &quot;%3&quot;의 이미지 밖에 있습니다. 자리 표시자로 보입니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is only a part of the ground or of a layer, so its own opacity, tint, offset, visibility and properties are not taken over.</source>
        <translation>&quot;%1&quot; 레이어는 지면이나 다른 레이어의 일부일 뿐이므로 자체 불투명도, 색조, 오프셋, 표시 여부, 속성은 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Object %1 keeps the look of its type: a new size, angle, flip or unknown class is not taken over.</source>
        <translation>오브젝트 %1은(는) 유형의 모습을 유지합니다. 새 크기, 각도, 뒤집기, 알 수 없는 클래스는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Triptych has exported this map. It is that level again, with the changes that were made in Tiled.</source>
        <translation>Triptych에서 내보낸 맵입니다. Tiled에서 바꾼 내용을 반영하여 원래 레벨로 되돌렸습니다.</translation>
    </message>
    <message>
        <source>icons, chances and properties of terrains</source>
        <translation>지형의 아이콘, 확률, 속성</translation>
    </message>
    <message>
        <source>The tiles of &quot;%1&quot; are scaled to fit a cell, and keep their shape. Tiled stretches them.</source>
        <translation>&quot;%1&quot;의 타일은 모양을 유지한 채 셀에 맞게 조정됩니다. Tiled에서는 늘려서 그립니다.</translation>
    </message>
    <message>
        <source>Overlapping tiles</source>
        <translation>겹치는 타일</translation>
    </message>
    <message>
        <source>Draws the ground step by step from the back, as Tiled does. For art that is larger than its cell.</source>
        <translation>Tiled처럼 지면을 뒤에서부터 한 단씩 그립니다. 셀보다 큰 그림에 씁니다.</translation>
    </message>
    <message>
        <source>A hidden object still takes part in the game. Select it in the Objects panel.</source>
        <translation>숨긴 오브젝트도 게임에는 참여합니다. 오브젝트 패널에서 선택하세요.</translation>
    </message>
    <message>
        <source>%1: the %2 bot won %3% of its runs, and --min-wins asks for %4%</source>
        <translation>%1: %2 봇의 승률은 %3%이고 --min-wins는 %4%를 요구합니다</translation>
    </message>
    <message>
        <source>novice, regular, expert or all. The default is regular.</source>
        <translation>novice, regular, expert 또는 all. 기본값은 regular입니다.</translation>
    </message>
    <message>
        <source>The default is one for each core. The results are the same with any number.</source>
        <translation>기본값은 코어마다 하나입니다. 몇 개를 쓰든 결과는 같습니다.</translation>
    </message>
    <message>
        <source>Fail if a bot wins less than this share of its runs.</source>
        <translation>봇의 승률이 이 비율보다 낮으면 실패합니다.</translation>
    </message>
    <message>
        <source>Write a row for each run.</source>
        <translation>플레이마다 한 행씩 씁니다.</translation>
    </message>
    <message>
        <source>a number, or a range such as 5..8</source>
        <translation>숫자 또는 5..8 같은 범위</translation>
    </message>
    <message>
        <source>How many seeds. The default is 1, or 1000 with --want.</source>
        <translation>시드 개수입니다. 기본값은 1이고 --want를 쓰면 1000입니다.</translation>
    </message>
    <message>
        <source>Rank the seeds by length, lap, turns, tightest or land, as in length=1500 or turns=5..8. May be repeated.</source>
        <translation>length=1500이나 turns=5..8처럼 length, lap, turns, tightest, land로 시드의 순위를 매깁니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>How many of the ranked seeds to list. The default is 10.</source>
        <translation>순위에 오른 시드를 몇 개 나열할지 정합니다. 기본값은 10입니다.</translation>
    </message>
    <message>
        <source>this is the level&apos;s own file</source>
        <translation>레벨 자신의 파일입니다</translation>
    </message>
    <message>
        <source>Find courses by length, lap time, turns and nearness to land</source>
        <translation>길이, 랩 타임, 코너, 육지와의 거리로 코스 찾기</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Levels, replays and Tiled maps (*.json *.tmx *.tmj);;All files (*)</source>
        <translation>레벨, 리플레이, Tiled 맵 (*.json *.tmx *.tmj);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Keys and Sound</source>
        <translation>키와 소리</translation>
    </message>
    <message>
        <source>Usual Keys</source>
        <translation>기본 키</translation>
    </message>
    <message>
        <source>Click a key, then press the new one. Delete clears it. P, R and the function keys are taken.</source>
        <translation>키를 클릭한 다음 새 키를 누르세요. Delete는 키를 지웁니다. P, R, 기능 키는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A gamepad works as soon as it is plugged in.</source>
        <translation>게임패드는 연결하면 바로 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Install SDL2 to play with a gamepad.</source>
        <translation>게임패드로 플레이하려면 SDL2를 설치하세요.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Up, or throttle</source>
        <translation>위 또는 가속</translation>
    </message>
    <message>
        <source>Down, or brake</source>
        <translation>아래 또는 제동</translation>
    </message>
    <message>
        <source>Jump, or fire</source>
        <translation>점프 또는 발사</translation>
    </message>
    <message>
        <source>As the system chooses</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>A device that is not plugged in</source>
        <translation>연결되지 않은 장치</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>키를 누르세요…</translation>
    </message>
    <message>
        <source>Moment of the run</source>
        <translation>플레이의 시점</translation>
    </message>
    <message>
        <source>Drag to go back along the run. Edits stay as they are.</source>
        <translation>끌어서 플레이를 되감습니다. 편집한 내용은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>오버레이</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>플레이 목록</translation>
    </message>
    <message>
        <source>Click a run to watch it.</source>
        <translation>플레이를 클릭하면 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Runs at each skill</source>
        <translation>실력별 플레이 횟수</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>히트맵 없음</translation>
    </message>
    <message>
        <source>Where they went</source>
        <translation>지나간 곳</translation>
    </message>
    <message>
        <source>Where they failed</source>
        <translation>실패한 곳</translation>
    </message>
    <message>
        <source>at each skill</source>
        <translation>회 (실력별)</translation>
    </message>
    <message>
        <source>%1 %2: %3, %4</source>
        <translation>%1 %2: %3, %4</translation>
    </message>
    <message>
        <source>Bots of three skills play the level, and report how it went. You can go on editing meanwhile.</source>
        <translation>세 가지 실력의 봇이 레벨을 플레이하고 결과를 보고합니다. 그동안에도 계속 편집할 수 있습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Run Bots</source>
        <translation>봇 실행</translation>
    </message>
    <message>
        <source>The level has changed since this report.</source>
        <translation>이 보고서 이후 레벨이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Hollow bars are from before the last edits.</source>
        <translation>빈 막대는 최근 편집 전의 결과입니다.</translation>
    </message>
    <message>
        <source>A row for each run</source>
        <translation>플레이마다 한 행</translation>
    </message>
    <message>
        <source>The summary and each run</source>
        <translation>요약과 각 플레이</translation>
    </message>
    <message>
        <source>The report could not be exported.</source>
        <translation>보고서를 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>Means, with their 95% confidence intervals</source>
        <translation>평균과 95% 신뢰 구간</translation>
    </message>
    <message>
        <source>%1, before: %2</source>
        <translation>%1, 이전: %2</translation>
    </message>
    <message>
        <source>%1 at %2. Click to play from just before.</source>
        <translation>%2에 %1. 클릭하면 바로 앞에서부터 플레이합니다.</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>계속 플레이</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>from</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>to</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>%1: from</source>
        <translation>%1: 최소</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1: 최대</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message>
        <source>Tick what the course should have.</source>
        <translation>코스에 바라는 조건을 고르세요.</translation>
    </message>
    <message>
        <source>%1 fit, of %2 seeds.</source>
        <translation>시드 %2개 중 %1개가 맞습니다.</translation>
    </message>
    <message>
        <source>%1 fit, of %2 so far…</source>
        <translation>지금까지 %2개 중 %1개…</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Hear it</source>
        <translation>들어 보기</translation>
    </message>
    <message>
        <source>Mutate: change it a little, by chance</source>
        <translation>변이: 무작위로 조금 바꿉니다</translation>
    </message>
    <message>
        <source>Mutate sound</source>
        <translation>소리 변이</translation>
    </message>
    <message>
        <source>Go back to the game&apos;s usual sound</source>
        <translation>게임의 기본 소리로 되돌리기</translation>
    </message>
    <message>
        <source>Reset sound</source>
        <translation>소리 초기화</translation>
    </message>
    <message>
        <source>Export as WAV…</source>
        <translation>WAV로 내보내기…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Choose sound</source>
        <translation>소리 선택</translation>
    </message>
    <message>
        <source>Try it at</source>
        <translation>시험 조건</translation>
    </message>
    <message>
        <source>Revs</source>
        <translation>회전수</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>부하</translation>
    </message>
    <message>
        <source>The sound could not be exported.</source>
        <translation>소리를 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>Play Against the Last R&amp;un</source>
        <translation>지난 플레이와 겨루기(&amp;U)</translation>
    </message>
    <message>
        <source>Play with a ghost of the last run or replay beside you.</source>
        <translation>지난 플레이나 리플레이의 고스트와 함께 플레이합니다.</translation>
    </message>
    <message>
        <source>&amp;Edit, Then Go On</source>
        <translation>편집 후 계속(&amp;E)</translation>
    </message>
    <message>
        <source>Hold the game and use the editing tools.</source>
        <translation>게임을 멈추고 편집 도구를 사용합니다.</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>플레이테스트(&amp;T)</translation>
    </message>
    <message>
        <source>Let bots of three skills play the level many times, and show their report.</source>
        <translation>세 가지 실력의 봇이 레벨을 여러 번 플레이하게 하고 보고서를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Show the &amp;Last Run</source>
        <translation>지난 플레이 표시(&amp;L)</translation>
    </message>
    <message>
        <source>Show its trail over the level. Click a mark on it to play from just before.</source>
        <translation>레벨 위에 궤적을 표시합니다. 표식을 클릭하면 바로 앞에서부터 플레이합니다.</translation>
    </message>
    <message>
        <source>Sa&amp;ve Replay…</source>
        <translation>리플레이 저장(&amp;V)…</translation>
    </message>
    <message>
        <source>Write the last run to a file, which File &gt; Open plays again.</source>
        <translation>지난 플레이를 파일로 씁니다. 파일 &gt; 열기로 다시 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Keys and Sound…</source>
        <translation>키와 소리(&amp;K)…</translation>
    </message>
    <message>
        <source>Choose the games&apos; keys, the volume and the output device.</source>
        <translation>게임의 키, 음량, 출력 장치를 고릅니다.</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>한 틱 앞으로</translation>
    </message>
    <message>
        <source>Go on by one tick, and pause.</source>
        <translation>한 틱 진행하고 일시 정지합니다.</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 틱 뒤로</translation>
    </message>
    <message>
        <source>Go back by one tick, and pause.</source>
        <translation>한 틱 되돌리고 일시 정지합니다.</translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation>되감기(&amp;W)</translation>
    </message>
    <message>
        <source>Go back by one second, and pause.</source>
        <translation>1초 되돌리고 일시 정지합니다.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Halve the game&apos;s speed.</source>
        <translation>게임 속도를 절반으로 줄입니다.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Double the game&apos;s speed.</source>
        <translation>게임 속도를 두 배로 높입니다.</translation>
    </message>
    <message>
        <source>Let the Bot Play</source>
        <translation>봇에게 맡기기</translation>
    </message>
    <message>
        <source>Hand the controls to the bot. Steer to take them back.</source>
        <translation>조작을 봇에게 넘깁니다. 직접 조작하면 되찾습니다.</translation>
    </message>
    <message>
        <source>Show collision shapes, paths, what the AI aims at, and frame and tick times.</source>
        <translation>충돌 도형, 경로, AI의 목표, 프레임과 틱 시간을 표시합니다.</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>리플레이를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>The replay could not be opened.</source>
        <translation>리플레이를 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>플레이테스트</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>사인파</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>삼각파</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>wave</comment>
        <translation>사각파</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>톱니파</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>음색</translation>
    </message>
    <message>
        <source>The shape of the wave, from the softest to the harshest.</source>
        <translation>파형입니다. 부드러운 것부터 거친 것 순서입니다.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>음높이</translation>
    </message>
    <message>
        <source>How high the sound begins.</source>
        <translation>소리가 시작되는 높이입니다.</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>How fast the pitch rises or falls, in octaves a second.</source>
        <translation>음높이가 오르내리는 속도입니다(초당 옥타브).</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>비브라토</translation>
    </message>
    <message>
        <source>How far the pitch wavers, in semitones.</source>
        <translation>음높이가 떨리는 폭입니다(반음).</translation>
    </message>
    <message>
        <source>Vibrato rate</source>
        <translation>떨림 속도</translation>
    </message>
    <message>
        <source>How fast the pitch wavers.</source>
        <translation>음높이가 떨리는 속도입니다.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>잡음</translation>
    </message>
    <message>
        <source>The share of noise in place of the tone.</source>
        <translation>음 대신 잡음이 차지하는 비율입니다.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>밝기</translation>
    </message>
    <message>
        <source>Frequencies above this are muffled.</source>
        <translation>이보다 높은 주파수는 줄어듭니다.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>How fast the brightness rises or falls, in octaves a second.</source>
        <translation>밝기가 오르내리는 속도입니다(초당 옥타브).</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>of a sound</comment>
        <translation>어택</translation>
    </message>
    <message>
        <source>How long it takes to swell.</source>
        <translation>소리가 커지는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>How long it stays at full volume after its last note begins.</source>
        <translation>마지막 음이 시작된 뒤 최대 음량을 유지하는 시간입니다.</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>감쇠</translation>
    </message>
    <message>
        <source>How long it takes to die away.</source>
        <translation>소리가 사라지는 데 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>How loud it is. At 0 it is silent.</source>
        <translation>소리의 크기입니다. 0이면 들리지 않습니다.</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>가락</translation>
    </message>
    <message>
        <source>Up to 16 notes, in semitones above the pitch, as in 0 4 7.</source>
        <translation>음높이 위의 반음 수로 16음까지 적습니다. 예: 0 4 7</translation>
    </message>
    <message>
        <source>Note length</source>
        <translation>음 길이</translation>
    </message>
    <message>
        <source>How long each note of the tune lasts.</source>
        <translation>가락의 각 음이 이어지는 시간입니다.</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>삑</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>동전</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>레이저</translation>
    </message>
    <message>
        <source>Bounce</source>
        <comment>a sound</comment>
        <translation>튕김</translation>
    </message>
    <message>
        <source>Thud</source>
        <translation>쿵</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>폭발</translation>
    </message>
    <message>
        <source>Whoosh</source>
        <translation>휙</translation>
    </message>
    <message>
        <source>Siren</source>
        <translation>사이렌</translation>
    </message>
    <message>
        <source>Fanfare</source>
        <translation>팡파르</translation>
    </message>
    <message>
        <source>frame %1 ms · tick %2 ms</source>
        <translation>프레임 %1 ms · 틱 %2 ms</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>여기서부터 이어 하기</translation>
    </message>
    <message>
        <source>Steer to take over</source>
        <translation>조작하면 넘겨받습니다</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Enemy shot</source>
        <translation>적의 발사</translation>
    </message>
    <message>
        <source>Enemy hurt</source>
        <translation>적 피격</translation>
    </message>
    <message>
        <source>Enemy destroyed</source>
        <translation>적 격파</translation>
    </message>
    <message>
        <source>Ship lost</source>
        <translation>기체 손실</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>빔</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>포획됨</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>구출됨</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>추가 목숨</translation>
    </message>
    <message>
        <source>Stage tune</source>
        <translation>스테이지 음악</translation>
    </message>
    <message>
        <source>Challenge tune</source>
        <translation>도전 음악</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>잃은 목숨</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>스테이지</translation>
    </message>
    <message>
        <source>Shots that hit, %</source>
        <translation>명중률, %</translation>
    </message>
    <message>
        <source>Left step</source>
        <translation>왼발 소리</translation>
    </message>
    <message>
        <source>Right step</source>
        <translation>오른발 소리</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>첨벙</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>착지</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>Winning tune</source>
        <translation>승리 음악</translation>
    </message>
    <message>
        <source>Winning bass</source>
        <translation>승리 베이스</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>추락 횟수</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>카운트다운</translation>
    </message>
    <message>
        <source>Start signal</source>
        <translation>출발 신호</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>결승선</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>되돌려 놓기</translation>
    </message>
    <message>
        <source>Shell hit</source>
        <translation>포탄 명중</translation>
    </message>
    <message>
        <source>Bow wave</source>
        <translation>선수파</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>Places, %</source>
        <translation>순위, %</translation>
    </message>
    <message>
        <source>Lap time, s</source>
        <translation>랩 타임, 초</translation>
    </message>
    <message>
        <source>Split time, s</source>
        <translation>구간 기록, 초</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>구간</translation>
    </message>
    <message>
        <source>Overtakes</source>
        <translation>추월</translation>
    </message>
    <message>
        <source>Missed gates</source>
        <translation>놓친 게이트</translation>
    </message>
    <message>
        <source>Most water, kg</source>
        <translation>최대 침수, kg</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>From gate to gate, once round.</source>
        <translation>게이트에서 게이트로 한 바퀴 도는 길이입니다.</translation>
    </message>
    <message>
        <source>Lap time</source>
        <translation>랩 타임</translation>
    </message>
    <message>
        <source>Of the best AI, alone. This makes the search slow.</source>
        <translation>가장 뛰어난 AI가 혼자 달린 기록입니다. 검색이 느려집니다.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>코너 수</translation>
    </message>
    <message>
        <source>Gates at which the course turns by more than 30°.</source>
        <translation>코스가 30°보다 크게 꺾이는 게이트의 수입니다.</translation>
    </message>
    <message>
        <source>Tightest turn</source>
        <translation>최대 꺾임</translation>
    </message>
    <message>
        <source>How far the course turns at its sharpest gate.</source>
        <translation>가장 급한 게이트에서 코스가 꺾이는 각도입니다.</translation>
    </message>
    <message>
        <source>Nearest land</source>
        <translation>육지 거리</translation>
    </message>
    <message>
        <source>How close a straight leg comes to a shore.</source>
        <translation>직선 구간이 해안에 가장 가까워지는 거리입니다.</translation>
    </message>
    <message>
        <source>The sounds that differ from the game&apos;s usual ones.</source>
        <translation>게임의 기본 소리와 다른 소리들입니다.</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>사망</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>추락</translation>
    </message>
    <message>
        <source>Hit</source>
        <comment>taken</comment>
        <translation>피격</translation>
    </message>
    <message>
        <source>The game has no sound &quot;%1&quot;, so this one is never heard.</source>
        <translation>게임에 &quot;%1&quot; 소리가 없으므로 이 소리는 들리지 않습니다.</translation>
    </message>
    <message>
        <source>the level was edited during this run, so no replay could repeat it</source>
        <translation>플레이 도중 레벨을 편집했으므로 리플레이로 재현할 수 없습니다</translation>
    </message>
    <message>
        <source>this run did not begin at the level&apos;s start, so no replay could repeat it</source>
        <translation>레벨의 시작 지점에서 시작한 플레이가 아니므로 리플레이로 재현할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고수</translation>
    </message>
    <message>
        <source>Won, %</source>
        <translation>승률, %</translation>
    </message>
    <message>
        <source>Time to win, s</source>
        <translation>승리 시간, 초</translation>
    </message>
    <message>
        <source>there are no levels in this folder</source>
        <translation>이 폴더에는 레벨이 없습니다</translation>
    </message>
    <message>
        <source>List the problems of levels and libraries.</source>
        <translation>레벨과 라이브러리의 문제를 나열합니다.</translation>
    </message>
    <message>
        <source>this is a library, not a level</source>
        <translation>레벨이 아니라 라이브러리입니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the library %2; change it there</source>
        <translation>&quot;%1&quot; 항목은 라이브러리 %2에 있습니다. 그곳에서 바꾸세요</translation>
    </message>
    <message>
        <source>Write a level with its art, sounds and data, for another engine.</source>
        <translation>레벨을 아트, 소리, 데이터와 함께 다른 엔진용으로 씁니다.</translation>
    </message>
    <message>
        <source>
&quot;triptych COMMAND --help&quot; lists a command&apos;s options, and &quot;triptych --version&quot; prints the version.
Exit status: 0 fine; 1 the level has errors, the replay does not verify or the merge has conflicts;
2 wrong usage, or a file that cannot be read or written.
</source>
        <translation>
&quot;triptych 명령 --help&quot;는 명령의 옵션을, &quot;triptych --version&quot;은 버전을 표시합니다.
종료 상태: 0 정상, 1 레벨에 오류가 있거나 리플레이 검증에 실패했거나 병합에 충돌이 있음,
2 잘못된 사용법 또는 읽거나 쓸 수 없는 파일.
</translation>
    </message>
    <message>
        <source>%1: our version is left as it is, and git has theirs.</source>
        <translation>%1: 우리 버전은 그대로 두었으며, 상대 버전은 git에 있습니다.</translation>
    </message>
    <message>
        <source>Merge two versions of a level or library into OURS, for git.</source>
        <translation>레벨이나 라이브러리의 두 버전을 OURS에 병합합니다. git용입니다.</translation>
    </message>
    <message>
        <source>What to call the file in messages. Git gives it as %P.</source>
        <translation>메시지에 표시할 파일 이름입니다. git에서는 %P입니다.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of levels and libraries.</source>
        <translation>레벨과 라이브러리의 JSON Schema를 출력합니다.</translation>
    </message>
    <message>
        <source>Print it as a reference for people instead.</source>
        <translation>대신 사람이 읽을 참조 문서로 출력합니다.</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>파일이 아니라 장치나 파이프입니다</translation>
    </message>
    <message>
        <source>cannot rename the file (%1)</source>
        <translation>파일 이름을 바꿀 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>this file would be replaced, but it is not an unchanged export of this level</source>
        <translation>이 파일을 덮어써야 하지만, 이 레벨을 내보낸 그대로의 파일이 아닙니다</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>이 폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is named by the level but is no image, so it was not copied.</source>
        <translation>%1: 레벨이 참조하지만 이미지가 아니어서 복사하지 않았습니다.</translation>
    </message>
    <message>
        <source>a newer Triptych has written this, and only that can recover it</source>
        <translation>더 새로운 Triptych가 기록한 것이어서 그 버전으로만 복구할 수 있습니다</translation>
    </message>
    <message>
        <source>no file can be made in this folder</source>
        <translation>이 폴더에 파일을 만들 수 없습니다</translation>
    </message>
    <message>
        <source>another program has changed the file; choose above the level which version to keep</source>
        <translation>다른 프로그램이 파일을 바꿨습니다. 레벨 위에서 남길 버전을 고르세요</translation>
    </message>
    <message>
        <source>it now holds another kind of level</source>
        <translation>이제 다른 종류의 레벨이 들어 있습니다</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>디스크에서 다시 불러오기</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>내 버전 유지</translation>
    </message>
    <message>
        <source>Merge both versions</source>
        <translation>두 버전 병합</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>변경 사항 버리기</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>저장하지 않은 변경 사항 복구</translation>
    </message>
    <message>
        <source>this is a level, not a library</source>
        <translation>라이브러리가 아니라 레벨입니다</translation>
    </message>
    <message>
        <source>Undo in %1</source>
        <translation>%1에서 실행 취소</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Export to This Folder</source>
        <translation>이 폴더로 내보내기</translation>
    </message>
    <message>
        <source>Choose a Library, or Name a New One</source>
        <translation>라이브러리 선택 또는 새 이름 입력</translation>
    </message>
    <message>
        <source>Libraries (*.json)</source>
        <translation>라이브러리 (*.json)</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>정의</translation>
    </message>
    <message>
        <source>this level cannot be exported as &quot;%1&quot;</source>
        <translation>이 레벨은 &quot;%1&quot; 형식으로 내보낼 수 없습니다</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>내보내는 중: %1…</translation>
    </message>
    <message>
        <source>Remember export</source>
        <translation>내보내기 기억</translation>
    </message>
    <message>
        <source>The level asks to be exported to this place, which you have not chosen for it on this computer:

%1</source>
        <translation>레벨이 다음 위치로 내보내기를 요청합니다. 이 컴퓨터에서 이 레벨에 대해 고른 적이 없는 위치입니다.

%1</translation>
    </message>
    <message>
        <source>Export There</source>
        <translation>이 위치로 내보내기</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>내보내기 대상</translation>
    </message>
    <message>
        <source>On each save</source>
        <translation>저장할 때마다</translation>
    </message>
    <message>
        <source>Forget this export. Its files stay.</source>
        <translation>이 내보내기를 잊습니다. 파일은 남습니다.</translation>
    </message>
    <message>
        <source>Export on each save</source>
        <translation>저장할 때마다 내보내기</translation>
    </message>
    <message>
        <source>Forget export</source>
        <translation>내보내기 잊기</translation>
    </message>
    <message>
        <source>Search names, objects and fields</source>
        <translation>이름, 오브젝트, 필드 검색</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>폴더를 읽는 중…</translation>
    </message>
    <message>
        <source>There are no levels in this folder yet. Save one here, and it appears.</source>
        <translation>이 폴더에는 아직 레벨이 없습니다. 여기에 저장하면 나타납니다.</translation>
    </message>
    <message>
        <source>Levels: %1 · Libraries: %2 · Problems: %3 · Right-click a level to rename it</source>
        <translation>레벨: %1 · 라이브러리: %2 · 문제: %3 · 이름을 바꾸려면 레벨을 오른쪽 클릭하세요</translation>
    </message>
    <message>
        <source>And more</source>
        <translation>그 외 더 있음</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>New name. Links to it in this folder are mended.</source>
        <translation>새 이름을 입력하세요. 이 폴더 안의 링크도 함께 고칩니다.</translation>
    </message>
    <message>
        <source>a name cannot hold a slash</source>
        <translation>이름에는 슬래시를 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Mending links…</source>
        <translation>링크를 고치는 중…</translation>
    </message>
    <message>
        <source>The file could not be renamed.</source>
        <translation>파일 이름을 바꾸지 못했습니다.</translation>
    </message>
    <message>
        <source>Your Game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>실행 위치</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>홈 폴더</translation>
    </message>
    <message>
        <source>%level is the level&apos;s file, %name its name without .json, and %export the folder that it is exported to. No shell reads the command: put quotes around a word that has spaces.</source>
        <translation>%level은 레벨 파일, %name은 .json을 뺀 이름, %export는 내보낸 폴더입니다. 명령은 셸을 거치지 않습니다. 공백이 있는 단어는 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>no command is set</source>
        <translation>설정된 명령이 없습니다</translation>
    </message>
    <message>
        <source>the command needs %export, and this level has not been exported for a game yet</source>
        <translation>명령에 %export가 필요하지만 이 레벨을 아직 게임용으로 내보내지 않았습니다</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <translation>다음 레벨: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>No library yet</source>
        <translation>아직 라이브러리 없음</translation>
    </message>
    <message>
        <source>Use a library, or start a new one</source>
        <translation>라이브러리 사용 또는 새로 만들기</translation>
    </message>
    <message>
        <source>Open this library in a tab</source>
        <translation>이 라이브러리를 탭에서 열기</translation>
    </message>
    <message>
        <source>Stop using this library, and keep copies of what the level needs</source>
        <translation>이 라이브러리 사용을 중단하고 레벨에 필요한 것은 사본으로 유지</translation>
    </message>
    <message>
        <source>Stop using library</source>
        <translation>라이브러리 사용 중단</translation>
    </message>
    <message>
        <source>Move to Library</source>
        <translation>라이브러리로 이동</translation>
    </message>
    <message>
        <source>Share it, and what it needs, with every level that uses the library.</source>
        <translation>필요한 항목과 함께, 이 라이브러리를 쓰는 모든 레벨과 공유합니다.</translation>
    </message>
    <message>
        <source>Use the Library&apos;s Version</source>
        <translation>라이브러리 버전 사용</translation>
    </message>
    <message>
        <source>The library has another version of it. Drop the level&apos;s own for that one.</source>
        <translation>라이브러리에 다른 버전이 있습니다. 레벨의 자체 버전을 버리고 그 버전을 씁니다.</translation>
    </message>
    <message>
        <source>Make Own Copy</source>
        <translation>자체 사본 만들기</translation>
    </message>
    <message>
        <source>From now on it changes in this level alone.</source>
        <translation>이제부터 이 레벨에서만 바뀝니다.</translation>
    </message>
    <message>
        <source>Make own copy</source>
        <translation>자체 사본 만들기</translation>
    </message>
    <message>
        <source>this is not a library for %1 levels</source>
        <translation>%1 레벨용 라이브러리가 아닙니다</translation>
    </message>
    <message>
        <source>The library could not be used.</source>
        <translation>라이브러리를 사용하지 못했습니다.</translation>
    </message>
    <message>
        <source>Use library</source>
        <translation>라이브러리 사용</translation>
    </message>
    <message>
        <source>Move to library</source>
        <translation>라이브러리로 이동</translation>
    </message>
    <message>
        <source>Use the library&apos;s version</source>
        <translation>라이브러리 버전 사용</translation>
    </message>
    <message>
        <source>Remove from Library</source>
        <translation>라이브러리에서 제거</translation>
    </message>
    <message>
        <source>A change here reaches every level that uses this library. To add a definition, or to work on its tiles, points or custom fields, open such a level.</source>
        <translation>여기서 바꾸면 이 라이브러리를 쓰는 모든 레벨에 반영됩니다. 정의를 추가하거나 타일, 점, 커스텀 필드를 고치려면 그런 레벨을 여세요.</translation>
    </message>
    <message>
        <source>No level that was found uses it.</source>
        <translation>찾은 레벨 중에는 이 항목을 쓰는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>사용하는 레벨: %1</translation>
    </message>
    <message>
        <source>Remove from library</source>
        <translation>라이브러리에서 제거</translation>
    </message>
    <message>
        <source>The field “%1” of “%2”</source>
        <translation>“%2”의 “%1” 필드</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Looking for levels that use the library…</source>
        <translation>라이브러리를 쓰는 레벨을 찾는 중…</translation>
    </message>
    <message>
        <source>%1 is in %2, and is used by %3.</source>
        <translation>%1: %2에 있으며 %3에서 사용합니다.</translation>
    </message>
    <message>
        <source>%1 is now “%2” in %3, with every value kept.</source>
        <translation>%1 → “%2”: %3에 반영했으며 값은 모두 유지됩니다.</translation>
    </message>
    <message>
        <source>Remove it for all of them? Other levels keep their things and values, and list them as problems.</source>
        <translation>모든 레벨에서 제거할까요? 다른 레벨의 항목과 값은 그대로 남고 문제 목록에 표시됩니다.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>여는 중: %1…</translation>
    </message>
    <message>
        <source>this file is open in another tab, or is a library in use</source>
        <translation>이 파일은 다른 탭에 열려 있거나 사용 중인 라이브러리입니다</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>저장하는 중: %1…</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1 for good?</source>
        <translation>%1의 저장하지 않은 변경 사항을 영구히 버릴까요?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Triptych ended before these were saved: %1</source>
        <translation>다음 항목을 저장하기 전에 Triptych가 종료되었습니다: %1</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>버리기…</translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>복구하는 중: %1…</translation>
    </message>
    <message>
        <source>These changes could not be recovered.</source>
        <translation>이 변경 사항을 복구하지 못했습니다.</translation>
    </message>
    <message>
        <source>Take the File&apos;s</source>
        <translation>파일 버전 사용</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>내 버전 유지</translation>
    </message>
    <message>
        <source>Merge Both</source>
        <translation>둘 다 병합</translation>
    </message>
    <message>
        <source>The two versions could not be merged.</source>
        <translation>두 버전을 병합하지 못했습니다.</translation>
    </message>
    <message>
        <source>%1 has changed on disk while you were editing it. Both versions stay in the history.</source>
        <translation>편집하는 동안 디스크의 %1 파일이 바뀌었습니다. 두 버전 모두 작업 내역에 남습니다.</translation>
    </message>
    <message>
        <source>%1 has changed on disk and cannot be read (%2). It is reloaded once it is mended.</source>
        <translation>디스크의 %1 파일이 바뀌었으며 읽을 수 없습니다(%2). 고쳐지면 다시 불러옵니다.</translation>
    </message>
    <message>
        <source>Replace It with Mine</source>
        <translation>내 버전으로 덮어쓰기</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. It is still here.</source>
        <translation>%1 파일이 삭제되었거나 이동되었습니다. 내용은 여기에 남아 있습니다.</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>다시 저장</translation>
    </message>
    <message>
        <source>Unsaved changes could not be recovered after a crash, so save often. %1</source>
        <translation>비정상 종료 시 저장하지 않은 변경 사항을 복구할 수 없으니 자주 저장하세요. %1</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>See the levels of a folder and how they are linked, and search them.</source>
        <translation>폴더의 레벨과 연결 관계를 보고 검색합니다.</translation>
    </message>
    <message>
        <source>Show Fol&amp;der</source>
        <translation>폴더 보기(&amp;D)</translation>
    </message>
    <message>
        <source>Go back to the folder that is open.</source>
        <translation>열려 있는 폴더로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Export for a &amp;Game…</source>
        <translation>게임용으로 내보내기(&amp;G)…</translation>
    </message>
    <message>
        <source>Write the level with its art, sounds and data to a folder that any engine can read.</source>
        <translation>레벨을 아트, 소리, 데이터와 함께 어느 엔진이나 읽을 수 있는 폴더에 씁니다.</translation>
    </message>
    <message>
        <source>Export Agai&amp;n</source>
        <translation>다시 내보내기(&amp;N)</translation>
    </message>
    <message>
        <source>Repeat every export that this level remembers.</source>
        <translation>이 레벨이 기억하는 모든 내보내기를 반복합니다.</translation>
    </message>
    <message>
        <source>Exports on Each Sa&amp;ve…</source>
        <translation>저장할 때마다 내보내기(&amp;V)…</translation>
    </message>
    <message>
        <source>Choose which exports are repeated on each save, or forget one.</source>
        <translation>저장할 때마다 반복할 내보내기를 고르거나 목록에서 뺍니다.</translation>
    </message>
    <message>
        <source>Share with Other Levels…</source>
        <translation>다른 레벨과 공유…</translation>
    </message>
    <message>
        <source>Move definitions into a library, or use one.</source>
        <translation>정의를 라이브러리로 옮기거나 라이브러리를 사용합니다.</translation>
    </message>
    <message>
        <source>Run in Your &amp;Game</source>
        <translation>내 게임에서 실행(&amp;G)</translation>
    </message>
    <message>
        <source>Save and export the level, and start your own game on it.</source>
        <translation>레벨을 저장하고 내보낸 뒤 내 게임에서 실행합니다.</translation>
    </message>
    <message>
        <source>&amp;Your Game…</source>
        <translation>내 게임(&amp;Y)…</translation>
    </message>
    <message>
        <source>Set the command that starts your own game.</source>
        <translation>내 게임을 시작하는 명령을 설정합니다.</translation>
    </message>
    <message>
        <source>Your game could not be started.</source>
        <translation>게임을 시작하지 못했습니다.</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>문제가 없습니다.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>Former names</source>
        <translation>이전 이름</translation>
    </message>
    <message>
        <source>What a library called it before. A level&apos;s values move to the new name when it is opened.</source>
        <translation>라이브러리에서 전에 쓰던 이름입니다. 레벨을 열면 값이 새 이름으로 옮겨집니다.</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>우리 쪽</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>상대 쪽</translation>
    </message>
    <message>
        <source>The keys and ids that lead to it.</source>
        <translation>그 위치로 이어지는 키와 ID입니다.</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>다른 쪽</translation>
    </message>
    <message>
        <source>The side whose version is not in the level.</source>
        <translation>레벨에 반영되지 않은 버전의 쪽입니다.</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>다른 버전</translation>
    </message>
    <message>
        <source>Null if that side removed the thing. For a grid, runs of cells as [x, y, value, value…].</source>
        <translation>그쪽에서 제거했으면 null입니다. 그리드에서는 [x, y, 값, 값…] 형태의 연속된 셀입니다.</translation>
    </message>
    <message>
        <source>Merge conflict: we removed this, and they changed or used it.</source>
        <translation>병합 충돌: 우리는 제거했고 상대는 바꾸거나 사용했습니다.</translation>
    </message>
    <message>
        <source>Merge conflict: they removed this, and we changed or used it.</source>
        <translation>병합 충돌: 상대는 제거했고 우리는 바꾸거나 사용했습니다.</translation>
    </message>
    <message>
        <source>Merge conflict: both sides changed the same cells (%1, from %2, %3 on).</source>
        <translation>병합 충돌: 양쪽이 같은 셀을 바꿨습니다(%1개, %2, %3부터).</translation>
    </message>
    <message>
        <source>Merge conflict: both sides changed this. The other side has %1.</source>
        <translation>병합 충돌: 양쪽이 모두 바꿨습니다. 다른 쪽 값: %1</translation>
    </message>
    <message>
        <source>The library&apos;s file.</source>
        <translation>라이브러리 파일입니다.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>The folder or file that is written.</source>
        <translation>쓰는 폴더 또는 파일입니다.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>tmx or tmj for Tiled. Without it, a game&apos;s folder.</source>
        <translation>Tiled용은 tmx 또는 tmj입니다. 없으면 게임용 폴더입니다.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>압축</translation>
    </message>
    <message>
        <source>zlib, gzip or zstd, for Tiled.</source>
        <translation>Tiled용으로 zlib, gzip 또는 zstd입니다.</translation>
    </message>
    <message>
        <source>The editor exports again after each save, once the designer has allowed that place on their computer.</source>
        <translation>디자이너가 자기 컴퓨터에서 그 위치를 허용하면 편집기가 저장할 때마다 다시 내보냅니다.</translation>
    </message>
    <message>
        <source>Files of definitions that it shares with other levels. Of two with one id, the level&apos;s own counts, and then the earlier library&apos;s.</source>
        <translation>다른 레벨과 공유하는 정의 파일입니다. ID가 같으면 레벨 자체의 것, 그다음 앞선 라이브러리의 것이 우선합니다.</translation>
    </message>
    <message>
        <source>Where it has been exported to.</source>
        <translation>내보낸 위치입니다.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>What a merge has left to be decided.</source>
        <translation>병합 후 결정해야 할 사항입니다.</translation>
    </message>
    <message>
        <source>the two sides are not the same kind of level</source>
        <translation>양쪽의 레벨 종류가 다릅니다</translation>
    </message>
    <message>
        <source>one side has resized or turned the map and the other has edited it, so their cells do not match</source>
        <translation>한쪽은 맵의 크기를 바꾸거나 회전했고 다른 쪽은 편집해서 셀이 서로 맞지 않습니다</translation>
    </message>
    <message>
        <source>the two sides together use more tiles than a level can hold</source>
        <translation>양쪽을 합치면 레벨에 담을 수 있는 것보다 많은 타일을 씁니다</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>우리 쪽 유지</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>상대 쪽 사용</translation>
    </message>
    <message>
        <source>a template cannot be made from a template</source>
        <translation>템플릿은 다른 템플릿으로 만들 수 없습니다</translation>
    </message>
</context>
</TS>
