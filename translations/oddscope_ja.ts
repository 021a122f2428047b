<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>ClipExplanation</name>
    <message>
        <source>Switch to a typical normal clip of this context and back, at the same place and gain.</source>
        <translation>このコンテキストの典型的な正常クリップと、同じ位置・同じゲインで切り替えます。</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>一時停止 (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>再生 (P)</translation>
    </message>
    <message>
        <source>Showing normal %1</source>
        <translation>正常 %1 を表示中</translation>
    </message>
    <message>
        <source>Normal clip (N)</source>
        <translation>正常音 (N)</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 (paper: %2)</source>
        <translation>%1 (論文: %2)</translation>
    </message>
    <message>
        <source>, on audio %1</source>
        <translation>、音では %1</translation>
    </message>
    <message>
        <source>, on tables %1</source>
        <translation>、表では %1</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Use less data, a smaller batch or narrower layers, or train fewer runs at once.</source>
        <translation>コンピューターのメモリが不足しました。データ、バッチ、層の幅を小さくするか、同時に学習する実行を減らしてください。</translation>
    </message>
    <message>
        <source>CUDA reports &quot;%1&quot;.</source>
        <translation>CUDA から「%1」が報告されました。</translation>
    </message>
    <message>
        <source>this Oddscope was built with a LibTorch that has no CUDA support. On a machine with an NVIDIA driver, ./run.sh sets up one that has.</source>
        <translation>この Oddscope は CUDA 非対応の LibTorch でビルドされています。NVIDIA ドライバーのあるマシンでは、./run.sh が対応版をセットアップします。</translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation>%1 は %2 を下回っています</translation>
    </message>
    <message>
        <source>the same seed gave other scores</source>
        <translation>同じシードで異なるスコアになりました</translation>
    </message>
    <message>
        <source>its weights give other scores on the CPU</source>
        <translation>同じ重みでも CPU では異なるスコアになります</translation>
    </message>
    <message>
        <source>Change how the data is read. May be repeated.</source>
        <translation>データの読み方を変更します。複数指定可。</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>設定:</translation>
    </message>
    <message>
        <source> for %1</source>
        <translation> (対象: %1)</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Which channel to use, counted from 0.</source>
        <translation>使用するチャンネル。0 から数えます。</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>標本化周波数</translation>
    </message>
    <message>
        <source>In Hz; recordings at other rates are resampled. 0 takes the commonest rate among the files.</source>
        <translation>Hz 単位。これと異なる録音はリサンプリングされます。0 にすると、ファイルの中で最も多い周波数を使います。</translation>
    </message>
    <message>
        <source>Clip seconds</source>
        <translation>クリップ秒数</translation>
    </message>
    <message>
        <source>Cuts longer recordings into clips of this length and drops the rest. 0 keeps them whole.</source>
        <translation>長い録音をこの長さのクリップに分割し、余りは捨てます。0 にすると分割しません。</translation>
    </message>
    <message>
        <source>FFT size</source>
        <translation>FFT サイズ</translation>
    </message>
    <message>
        <source>Samples in a frame.</source>
        <translation>1 フレームのサンプル数。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>ホップ</translation>
    </message>
    <message>
        <source>Samples from one frame to the next.</source>
        <translation>フレームから次のフレームまでのサンプル数。</translation>
    </message>
    <message>
        <source>Mel bands</source>
        <translation>メルバンド</translation>
    </message>
    <message>
        <source>Bands from 0 Hz to half the sample rate.</source>
        <translation>0 Hz から標本化周波数の半分までのバンド数。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>端の処理</translation>
    </message>
    <message>
        <source>What the first and last frames see beyond the clip.</source>
        <translation>最初と最後のフレームで、クリップの外側を埋める方法 (パディング)。</translation>
    </message>
    <message>
        <source>Frames a row</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>How many frames in a row a detector sees at once.</source>
        <translation>検出器が一度に見る連続フレームの数。</translation>
    </message>
    <message>
        <source>Unknown preset &quot;%1&quot;. Use mimii, dcase2020 or dcase2023.</source>
        <translation>「%1」は不明なプリセットです。mimii、dcase2020、dcase2023 のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>Unknown feature setting &quot;%1&quot;. The settings are %2.</source>
        <translation>「%1」は不明な特徴量設定です。使える設定: %2。</translation>
    </message>
    <message>
        <source>With bands=%1 and fft=%2 at %3 Hz, mel band %4 is empty. Lower bands or raise fft.</source>
        <translation>%3 Hz で bands=%1、fft=%2 とすると、メルバンド %4 が空になります。bands を下げるか、fft を上げてください。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>What stands between a table&apos;s cells.</source>
        <translation>表のセルを区切る文字。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点記号</translation>
    </message>
    <message>
        <source>How to read a number such as 1,234.</source>
        <translation>1,234 のような数値の読み方。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns.</source>
        <translation>表の先頭行が列名かどうか。</translation>
    </message>
    <message>
        <source>Unknown table setting &quot;%1&quot;. The settings are separator, decimal and header.</source>
        <translation>「%1」は不明な表の設定です。使える設定は separator、decimal、header です。</translation>
    </message>
    <message>
        <source>This method cannot learn another context without training anew.</source>
        <translation>この手法では、再学習せずにコンテキストを追加することはできません。</translation>
    </message>
    <message>
        <source>%1 cores, %2</source>
        <translation>%1 コア、%2</translation>
    </message>
    <message>
        <source>Unknown device &quot;%1&quot;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>「%1」は不明なデバイスです。auto、cpu、cuda、cuda:N のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 を使用できません: %2</translation>
    </message>
    <message>
        <source>there is no GPU with that number.</source>
        <translation>その番号の GPU はありません。</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded: %1</source>
        <translation>LibTorch を読み込めません: %1</translation>
    </message>
    <message>
        <source>An autoencoder with one hidden layer has no inner layer for FiLM. Set film to hidden.</source>
        <translation>隠れ層が 1 つのオートエンコーダーには、FiLM を適用する内側の層がありません。film を hidden にしてください。</translation>
    </message>
    <message>
        <source>Steps on sounds</source>
        <translation>ステップ (音)</translation>
    </message>
    <message>
        <source>Of the convolutional network that is the discriminator for sounds. With 0 they follow the amount of sound.</source>
        <translation>音の識別器となる畳み込みネットワークのステップ数。0 にすると音の量に応じて決まります。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>The recommended detector: the distance to the context&apos;s nearest normal samples, and on images and sounds also a network that learns to tell the contexts apart.</source>
        <translation>推奨の検出器です。コンテキスト内の近傍の正常サンプルまでの距離を使い、画像と音ではコンテキストの識別を学習するネットワークも併用します。</translation>
    </message>
    <message>
        <source>CANDE contrast</source>
        <translation>CANDE 対照</translation>
    </message>
    <message>
        <source>CANDE that is also shown samples in wrong contexts, and learns to rebuild only that context&apos;s mean for them.</source>
        <translation>誤ったコンテキストのサンプルも与え、それらにはそのコンテキストの平均だけを再構成するよう学習する CANDE です。</translation>
    </message>
    <message>
        <source>CANDE embedding %1</source>
        <translation>CANDE 埋め込み %1</translation>
    </message>
    <message>
        <source>CANDE conditioned on each context&apos;s mean embedding, %1 wide, from a network that learns to tell the contexts apart.</source>
        <translation>コンテキストの識別を学習するネットワークから得た、各コンテキストの平均埋め込み (%1 次元) で条件付けする CANDE です。</translation>
    </message>
    <message>
        <source>CANDE interpolate</source>
        <translation>CANDE 補間</translation>
    </message>
    <message>
        <source>CANDE that predicts a window&apos;s centre frame from the others, and so cannot copy a sudden sound.</source>
        <translation>窓の中央のフレームを他のフレームから予測する CANDE です。そのため、突発音をそのまま写すことがありません。</translation>
    </message>
    <message>
        <source>CANDE one-hot</source>
        <translation>CANDE one-hot</translation>
    </message>
    <message>
        <source>One autoencoder whose layers are scaled and shifted by the one-hot context.</source>
        <translation>one-hot のコンテキストで各層をスケール・シフトする、単一のオートエンコーダーです。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Layers of Gaussian processes, encoder and decoder together. One layer has no latent space.</source>
        <translation>エンコーダーとデコーダーを合わせたガウス過程の層数。1 層では潜在空間がありません。</translation>
    </message>
    <message>
        <source>Gaussian processes</source>
        <translation>ガウス過程</translation>
    </message>
    <message>
        <source>One layer of Gaussian processes from a sample to itself.</source>
        <translation>サンプルをそれ自身に写す 1 層のガウス過程です。</translation>
    </message>
    <message>
        <source>Gaussian processes into a latent space and back.</source>
        <translation>潜在空間に写し、元に戻すガウス過程です。</translation>
    </message>
    <message>
        <source>Its likelihood suits each column.</source>
        <translation>尤度は各列に合わせます。</translation>
    </message>
    <message>
        <source>Its likelihood is Gaussian.</source>
        <translation>尤度はガウス分布です。</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>識別器</translation>
    </message>
    <message>
        <source>A network that learns to tell the contexts apart. The score is minus the logarithm of its chance for the sample&apos;s own.</source>
        <translation>コンテキストの識別を学習するネットワークです。スコアは、サンプル本来のコンテキストに与える確率の負の対数です。</translation>
    </message>
    <message>
        <source>Individual AEs</source>
        <translation>個別 AE</translation>
    </message>
    <message>
        <source>One autoencoder per context: the reference that a single model tries to match.</source>
        <translation>コンテキストごとに 1 つのオートエンコーダーを使います。単一のモデルが目標とする基準です。</translation>
    </message>
    <message>
        <source>The forest cuts a column that the data does not have.</source>
        <translation>フォレストが、データにない列を分割しています。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木の数</translation>
    </message>
    <message>
        <source>More trees give steadier scores.</source>
        <translation>木が多いほどスコアが安定します。</translation>
    </message>
    <message>
        <source>Rows a tree</source>
        <translation>木ごとの行数</translation>
    </message>
    <message>
        <source>The training rows that each tree is grown on, drawn by seed.</source>
        <translation>それぞれの木の構築に使う学習用の行数。シードで抽出します。</translation>
    </message>
    <message>
        <source>Isolation forest</source>
        <translation>Isolation Forest</translation>
    </message>
    <message>
        <source>Random cuts of the columns: what few cuts set apart is novel.</source>
        <translation>列をランダムに分割し、少ない分割で孤立するものを異常とします。</translation>
    </message>
    <message>
        <source>Probabilistic model</source>
        <translation>確率モデル</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>尤度</translation>
    </message>
    <message>
        <source>Mixed is Gaussian for numbers, Bernoulli for pixels and two-valued columns, and softmax for other categories. Gaussian takes categories as one-hot numbers.</source>
        <translation>mixed は、数値にガウス分布、ピクセルと 2 値の列にベルヌーイ分布、その他のカテゴリにソフトマックスを使います。gaussian は、カテゴリを one-hot の数値として扱います。</translation>
    </message>
    <message>
        <source>Least noise</source>
        <translation>最小ノイズ</translation>
    </message>
    <message>
        <source>The smallest deviation that a Gaussian likelihood may have, after scaling.</source>
        <translation>ガウス尤度が取りうる最小の標準偏差 (スケーリング後)。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽出数</translation>
    </message>
    <message>
        <source>Monte Carlo draws for a score. Training takes one a step.</source>
        <translation>スコア計算でのモンテカルロ抽出の回数。学習では 1 ステップに 1 回です。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Whether all Gaussian values have one learned variance, or each its own.</source>
        <translation>ガウス分布に従う値の分散を、全体で 1 つ学習するか、値ごとに学習するか。</translation>
    </message>
    <message>
        <source>Latent width</source>
        <translation>潜在次元数</translation>
    </message>
    <message>
        <source>The dimensions of the latent space, and the Gaussian processes in each hidden layer.</source>
        <translation>潜在空間の次元数、および各隠れ層のガウス過程の数。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>RBF has cosines and sines as its random features, and arc-cosine has ReLUs.</source>
        <translation>ランダム特徴として、RBF は余弦と正弦を、arc-cosine は ReLU を使います。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特徴数</translation>
    </message>
    <message>
        <source>Random frequencies per layer. RBF makes two features of each.</source>
        <translation>層ごとのランダム周波数の数。RBF では 1 つの周波数から 2 つの特徴を作ります。</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>長さスケール</translation>
    </message>
    <message>
        <source>The first length scales, in roots of a layer&apos;s number of inputs. Each is then learned.</source>
        <translation>長さスケールの初期値 (層の入力数の平方根が単位)。その後、個別に学習されます。</translation>
    </message>
    <message>
        <source>First deviation</source>
        <translation>初期標準偏差</translation>
    </message>
    <message>
        <source>The deviation that the posterior over the weights starts with; 1 is the prior&apos;s.</source>
        <translation>重みの事後分布の標準偏差の初期値。1 は事前分布と同じです。</translation>
    </message>
    <message>
        <source>Omega noise</source>
        <translation>Ω のノイズ</translation>
    </message>
    <message>
        <source>Whether the noise of the frequencies is drawn once, or in every draw as that of the weights is.</source>
        <translation>周波数のノイズを 1 回だけ抽出するか、重みのノイズと同様に毎回抽出するか。</translation>
    </message>
    <message>
        <source>Hold Omega</source>
        <translation>Ω 固定</translation>
    </message>
    <message>
        <source>The share of the steps for which the posterior over the frequencies stays as it began.</source>
        <translation>周波数の事後分布を初期状態に固定しておくステップの割合。</translation>
    </message>
    <message>
        <source>Hold kernel</source>
        <translation>カーネル固定</translation>
    </message>
    <message>
        <source>The share of the steps for which length scales, variances and noise stay as they began.</source>
        <translation>長さスケール、分散、ノイズを初期値に固定しておくステップの割合。</translation>
    </message>
    <message>
        <source>%1 of the encoder</source>
        <translation>エンコーダーの%1</translation>
    </message>
    <message>
        <source>%1 of the decoder</source>
        <translation>デコーダーの%1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>The most passes that scoring a row takes. With more columns than this, several are predicted in each.</source>
        <translation>1 行のスコア計算に使うパスの最大数。列がこれより多い場合は、各パスで複数の列を予測します。</translation>
    </message>
    <message>
        <source>A network that predicts each column from those before it, in any order.</source>
        <translation>任意の順序で、各列をそれより前の列から予測するネットワークです。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近傍数</translation>
    </message>
    <message>
        <source>The score is the mean distance to so many.</source>
        <translation>この個数の近傍までの平均距離がスコアになります。</translation>
    </message>
    <message>
        <source>Kept samples</source>
        <translation>保持件数</translation>
    </message>
    <message>
        <source>The most training samples of a context to compare with, drawn by seed. Scoring takes time in proportion.</source>
        <translation>比較に使う、コンテキストごとの学習サンプルの最大数。シードで抽出します。スコアの計算時間はこれに比例します。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分数</translation>
    </message>
    <message>
        <source>Neighbours are sought along so many principal components. What lies outside of them counts in full.</source>
        <translation>この個数の主成分に沿って近傍を探します。それ以外の成分は、そのまま距離に加わります。</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>縮小率</translation>
    </message>
    <message>
        <source>From near 0 for full whitening to 1 for plain distances.</source>
        <translation>0 に近いほど完全な白色化になり、1 では通常の距離になります。</translation>
    </message>
    <message>
        <source>Nearest normals</source>
        <translation>正常近傍</translation>
    </message>
    <message>
        <source>The kept samples do not fit their contexts.</source>
        <translation>保持されたサンプルがコンテキストと整合しません。</translation>
    </message>
    <message>
        <source>The whitened distance to the nearest normal samples of the context.</source>
        <translation>コンテキスト内の近傍の正常サンプルまでの、白色化した距離です。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The length of training in batches, with 16 validations on the way.</source>
        <translation>バッチ数で表した学習の長さ。途中で 16 回検証します。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック</translation>
    </message>
    <message>
        <source>The length of training in passes over the data, with a validation after each.</source>
        <translation>データの周回数で表した学習の長さ。1 周ごとに検証します。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>Rows per step.</source>
        <translation>1 ステップあたりの行数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Adam&apos;s rate; under the one-cycle schedule, its peak.</source>
        <translation>Adam の学習率。one-cycle スケジュールではその最大値。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学習率制御</translation>
    </message>
    <message>
        <source>One-cycle raises the learning rate over the first 15% of the steps, then lowers it to 0.</source>
        <translation>one-cycle は、最初の 15% のステップで学習率を上げ、その後 0 まで下げます。</translation>
    </message>
    <message>
        <source>Share of data</source>
        <translation>データの割合</translation>
    </message>
    <message>
        <source>The share of each context&apos;s training and validation samples that is used.</source>
        <translation>各コンテキストの学習用・検証用サンプルのうち、使用する割合。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>演算精度</translation>
    </message>
    <message>
        <source>Mixed trains with bfloat16 in the large matrix products, on processors that have it. Weights and scores stay float32.</source>
        <translation>mixed は、対応するプロセッサーでは大きな行列積に bfloat16 を使って学習します。重みとスコアは float32 のままです。</translation>
    </message>
    <message>
        <source>Input scaling</source>
        <translation>入力の正規化</translation>
    </message>
    <message>
        <source>Standard gives each band or pixel a mean of 0 and a deviation of 1 over the training samples. A table&apos;s numbers always get that.</source>
        <translation>standard は、各バンドやピクセルを学習サンプル全体で平均 0、標準偏差 1 にします。表の数値には常に適用されます。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>The widths of the hidden layers: in an autoencoder those of the encoder, which the decoder mirrors.</source>
        <translation>隠れ層の幅。オートエンコーダーではエンコーダー側の幅で、デコーダーはその逆順になります。</translation>
    </message>
    <message>
        <source>FiLM layers</source>
        <translation>FiLM の層</translation>
    </message>
    <message>
        <source>Which layers the context modulates: all but the output (hidden), all but the first and the output (inner), or all.</source>
        <translation>コンテキストで変調する層。出力層以外 (hidden)、最初の層と出力層以外 (inner)、すべて (all) のいずれかです。</translation>
    </message>
    <message>
        <source>The discriminator&apos;s widths before its embedding layer.</source>
        <translation>識別器の、埋め込み層より前の層の幅。</translation>
    </message>
    <message>
        <source>Context discriminator</source>
        <translation>コンテキスト識別器</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Min-max scales each dimension of the context embeddings to [0, 1]. Centred also subtracts the contexts&apos; mean and slows FiLM in proportion to the width, which keeps wide embeddings stable.</source>
        <translation>min-max は、コンテキスト埋め込みの各次元を [0, 1] に収めます。centred は、さらにコンテキスト間の平均を引き、幅に比例して FiLM の学習を遅くします。これにより、幅の広い埋め込みでも安定します。</translation>
    </message>
    <message>
        <source>Layers in %</source>
        <translation>層 (%)</translation>
    </message>
    <message>
        <source>The encoder&apos;s widths in percent of the input&apos;s, down to the bottleneck. The decoder mirrors them.</source>
        <translation>ボトルネックまでのエンコーダーの幅 (入力の幅に対する百分率)。デコーダーはその逆順になります。</translation>
    </message>
    <message>
        <source>A plain autoencoder with one hidden layer, sized by its input.</source>
        <translation>隠れ層が 1 つの通常のオートエンコーダーです。大きさは入力に合わせます。</translation>
    </message>
    <message>
        <source>A plain autoencoder with five hidden layers, sized by its input.</source>
        <translation>隠れ層が 5 つの通常のオートエンコーダーです。大きさは入力に合わせます。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参照点数</translation>
    </message>
    <message>
        <source>The most training rows that carry a kernel, drawn by seed. The fit takes their square in time and memory.</source>
        <translation>カーネルを置く学習用の行の最大数。シードで抽出します。学習の時間とメモリはこの 2 乗に比例します。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>バンド幅</translation>
    </message>
    <message>
        <source>The kernel&apos;s deviation, in median distances from a row to its nearest neighbour.</source>
        <translation>カーネルの標準偏差 (各行から最近傍までの距離の中央値が単位)。</translation>
    </message>
    <message>
        <source>Kernel density</source>
        <translation>カーネル密度</translation>
    </message>
    <message>
        <source>A kernel density that gives outlying training samples less weight, after Kim and Scott.</source>
        <translation>外れた学習サンプルの重みを小さくするカーネル密度推定です (Kim と Scott による)。</translation>
    </message>
    <message>
        <source>Unconditioned AE</source>
        <translation>条件なし AE</translation>
    </message>
    <message>
        <source>One autoencoder for all contexts, which is never told the context.</source>
        <translation>全コンテキストに共通の単一のオートエンコーダーです。コンテキストの情報は与えません。</translation>
    </message>
    <message>
        <source>A variational autoencoder with one hidden layer on each side.</source>
        <translation>両側に隠れ層が 1 つずつある変分オートエンコーダーです。</translation>
    </message>
    <message>
        <source>A variational autoencoder with two hidden layers on each side.</source>
        <translation>両側に隠れ層が 2 つずつある変分オートエンコーダーです。</translation>
    </message>
    <message>
        <source>Two layers of Gaussian processes from a latent space, whose posterior a network gives.</source>
        <translation>潜在空間から写す 2 層のガウス過程です。潜在空間の事後分布はネットワークが与えます。</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; does not have the shape that the model&apos;s settings give.</source>
        <translation>配列「%1」の形状が、モデルの設定と一致しません。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Training diverged: the loss grew to over %1 times its first value. Lower %2, which is %3.</source>
        <translation>学習が発散しました。損失が初期値の %1 倍を超えています。%2 (現在 %3) を下げてください。</translation>
    </message>
    <message>
        <source>%1 predicts a frame of sound from its neighbours, so it needs sounds with at least %2 frames in a window.</source>
        <translation>%1 は音のフレームを前後のフレームから予測するため、1 つの窓に %2 フレーム以上ある音が必要です。</translation>
    </message>
    <message>
        <source>%1 learns to tell contexts apart, so it needs at least %2 of them.</source>
        <translation>%1 はコンテキストの識別を学習するため、コンテキストが %2 個以上必要です。</translation>
    </message>
    <message>
        <source>Unknown method &quot;%1&quot;. The methods are %2.</source>
        <translation>「%1」は不明な手法です。使える手法: %2。</translation>
    </message>
    <message>
        <source>, on sounds %1</source>
        <translation>、音では %1</translation>
    </message>
    <message>
        <source>cuda is not available: %1</source>
        <translation>cuda は使用できません: %1</translation>
    </message>
    <message>
        <source>The array &quot;table.category_counts&quot; is damaged.</source>
        <translation>配列「table.category_counts」が破損しています。</translation>
    </message>
    <message>
        <source>No column that is in use varies among the training rows, so there is nothing to learn.</source>
        <translation>使用中のどの列も学習用の行で値が変化しないため、学習できません。</translation>
    </message>
    <message>
        <source>With its categories as one-hot values, the table has more than the limit of %1 numbers. Ignore the columns that have the most categories.</source>
        <translation>カテゴリを one-hot にすると、表の数値の個数が上限の %1 を超えます。カテゴリの多い列を無視してください。</translation>
    </message>
    <message>
        <source>The device ran out of memory. Use a smaller batch or narrower layers, or train fewer runs at once.</source>
        <translation>デバイスのメモリが不足しました。バッチや層の幅を小さくするか、同時に学習する実行を減らしてください。</translation>
    </message>
    <message>
        <source>No chosen method has the setting &quot;%1&quot;. Their settings are %2.</source>
        <translation>選択した手法に設定「%1」はありません。使える設定: %2。</translation>
    </message>
    <message>
        <source>The array &quot;%1&quot; is missing or has the wrong type.</source>
        <translation>配列「%1」がないか、型が正しくありません。</translation>
    </message>
    <message>
        <source>Unknown recipe &quot;%1&quot;. Use default or paper.</source>
        <translation>「%1」は不明なレシピです。default または paper を使ってください。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1～%2 の整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2 の数値</translation>
    </message>
    <message>
        <source>1 to %1 comma-separated widths from %2 to %3</source>
        <translation>カンマ区切りの 1～%1 個の幅 (各 %2～%3)</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>The setting %1 must be %2, not &quot;%3&quot;.</source>
        <translation>設定 %1 には、%2を指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>Exactly one of the settings %1 and %2 must be above 0.</source>
        <translation>設定 %1 と %2 は、どちらか一方だけを 0 より大きくしてください。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>ROC curves, with each AUC and its 95% bootstrap interval</source>
        <translation>ROC 曲線と、各 AUC およびその 95% ブートストラップ区間</translation>
    </message>
    <message>
        <source>Precision against recall, with each average precision and its 95% bootstrap interval</source>
        <translation>適合率-再現率曲線と、各平均適合率およびその 95% ブートストラップ区間</translation>
    </message>
    <message>
        <source>ROC curves by context, with their AUCs and thresholds</source>
        <translation>コンテキスト別の ROC 曲線と、その AUC およびしきい値</translation>
    </message>
    <message>
        <source>Test scores and thresholds</source>
        <translation>テストスコアとしきい値</translation>
    </message>
    <message>
        <source>The course of training</source>
        <translation>学習の経過</translation>
    </message>
    <message>
        <source>Average precision on the test rows while training</source>
        <translation>学習中のテスト行での平均適合率</translation>
    </message>
    <message>
        <source>Test average precision against training time</source>
        <translation>学習時間に対するテスト平均適合率</translation>
    </message>
    <message>
        <source>Test log-likelihood against training time</source>
        <translation>学習時間に対するテスト対数尤度</translation>
    </message>
    <message>
        <source>A map of the samples</source>
        <translation>サンプルのマップ</translation>
    </message>
    <message>
        <source>The samples in the latent space</source>
        <translation>潜在空間内のサンプル</translation>
    </message>
    <message>
        <source>Each sample&apos;s score against that from another run</source>
        <translation>各サンプルのスコアと、別の実行でのスコアの比較</translation>
    </message>
    <message>
        <source>The mean score of held-out samples under each context</source>
        <translation>各コンテキストでの検証用サンプルの平均スコア</translation>
    </message>
    <message>
        <source>Which context the discriminator names for held-out samples</source>
        <translation>検証用サンプルに対して識別器が推定したコンテキスト</translation>
    </message>
    <message>
        <source>Distances between the contexts, where 1 is the farthest</source>
        <translation>コンテキスト間の距離 (最も遠いものが 1)</translation>
    </message>
    <message>
        <source>FiLM&apos;s parameters in one layer</source>
        <translation>1 つの層の FiLM パラメーター</translation>
    </message>
    <message>
        <source>The input against what the model expects</source>
        <translation>入力とモデルの予測の比較</translation>
    </message>
    <message>
        <source>The input against what the model expects under another context</source>
        <translation>入力と、別のコンテキストでのモデルの予測の比較</translation>
    </message>
    <message>
        <source>The input beside a normal training sample that is like it</source>
        <translation>入力と、それに似た正常な学習サンプル</translation>
    </message>
    <message>
        <source>Test samples with their scores, where ◆ is novel</source>
        <translation>テストサンプルとそのスコア (◆ は異常)</translation>
    </message>
    <message>
        <source>How many test samples are flagged and passed</source>
        <translation>テストサンプルの検出数と非検出数</translation>
    </message>
    <message>
        <source>Each method in each context</source>
        <translation>各コンテキストでの各手法</translation>
    </message>
    <message>
        <source>Average ranks, where methods whose bars do not overlap differ by Nemenyi&apos;s test at 5%</source>
        <translation>平均順位 (バーが重ならない手法間には、Nemenyi 検定で 5% 水準の有意差あり)</translation>
    </message>
</context>
<context>
    <name>ImageExplanation</name>
    <message>
        <source>Red: the input has more than the model expects. Blue: it has less.</source>
        <translation>赤: 入力がモデルの予測より大きい部分。青: 小さい部分。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Input − reconstruction</source>
        <translation>入力 − 再構成</translation>
    </message>
    <message>
        <source>Predictive deviation</source>
        <translation>予測標準偏差</translation>
    </message>
    <message>
        <source>Part in the score</source>
        <translation>スコアへの寄与</translation>
    </message>
    <message>
        <source>Predictive mean</source>
        <translation>予測平均</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>再構成</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>add-context needs --out FILE.</source>
        <translation>add-context には --out FILE が必要です。</translation>
    </message>
    <message>
        <source>Added the context &quot;%1&quot;.</source>
        <translation>コンテキスト「%1」を追加しました。</translation>
    </message>
    <message>
        <source>Left out %1 samples that are labelled as novel.</source>
        <translation>異常のラベルが付いた %1 件のサンプルを除外しました。</translation>
    </message>
    <message>
        <source>Teach a model another context from a few of its normal samples</source>
        <translation>少数の正常サンプルから、モデルに別のコンテキストを学習させます</translation>
    </message>
    <message>
        <source>The new context&apos;s name. Default: from the samples&apos; columns or MIMII or DCASE paths.</source>
        <translation>新しいコンテキストの名前。既定: サンプルの列、または MIMII や DCASE のパスから取得。</translation>
    </message>
    <message>
        <source>The model file to write. Required.</source>
        <translation>書き出すモデルファイル。必須。</translation>
    </message>
    <message>
        <source>Change how a table&apos;s text is read, as for new. May be repeated.</source>
        <translation>new と同様に、表のテキストの読み方を変更します。複数指定可。</translation>
    </message>
    <message>
        <source>Usage: %1

%2.
</source>
        <translation>使い方: %1

%2。
</translation>
    </message>
    <message>
        <source> Default: %1.</source>
        <translation> 既定: %1。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 には %2 が必要です。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>予期しない引数「%1」があります。</translation>
    </message>
    <message>
        <source>oddscope: %1
See: oddscope %2 --help</source>
        <translation>oddscope: %1
参照: oddscope %2 --help</translation>
    </message>
    <message>
        <source>Oddscope finds what is novel in its context.

Usage:
</source>
        <translation>Oddscope は、コンテキストに照らして異常なものを見つけます。

使い方:
</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>ウィンドウを開きます</translation>
    </message>
    <message>
        <source>
For a command&apos;s options: oddscope COMMAND --help
</source>
        <translation>
各コマンドのオプション: oddscope COMMAND --help
</translation>
    </message>
    <message>
        <source>The output cannot be written (%1).</source>
        <translation>出力を書き込めません (%1)。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 には 1～%2 の整数を指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3.</source>
        <translation>--%1 には %2～%3 の数値を指定してください。</translation>
    </message>
    <message>
        <source>--%1 needs KEY=VALUE, not &quot;%2&quot;.</source>
        <translation>--%1 には KEY=VALUE を指定してください。「%2」は使えません。</translation>
    </message>
    <message>
        <source>The project has no run of %1 with seed %2.</source>
        <translation>プロジェクトに %1 のシード %2 の実行はありません。</translation>
    </message>
    <message>
        <source>Of several such runs, this is the newest: %1</source>
        <translation>該当する実行が複数あるため、最新のものを使います: %1</translation>
    </message>
    <message>
        <source>Left out a damaged run: %1</source>
        <translation>破損した実行を除外しました: %1</translation>
    </message>
    <message>
        <source>Outdated runs left out: %1. The data, contexts or split have changed since they trained.</source>
        <translation>旧条件の実行を %1 件除外しました。学習後にデータ、コンテキスト、または分割が変更されています。</translation>
    </message>
    <message>
        <source>There are no results yet. Make some with: oddscope train PROJECT --method NAME</source>
        <translation>結果はまだありません。次のコマンドで作成できます: oddscope train PROJECT --method NAME</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>何も書き出しませんでした。</translation>
    </message>
    <message>
        <source>Print versions and check each method on each device</source>
        <translation>バージョンを表示し、各デバイスで各手法を検査します</translation>
    </message>
    <message>
        <source>export-model needs --method NAME and --out FILE.</source>
        <translation>export-model には --method NAME と --out FILE が必要です。</translation>
    </message>
    <message>
        <source>Write a run as one file that can score new data</source>
        <translation>実行を、新しいデータのスコアを計算できる 1 つのファイルに書き出します</translation>
    </message>
    <message>
        <source>The run&apos;s method. Required.</source>
        <translation>実行の手法。必須。</translation>
    </message>
    <message>
        <source>The run&apos;s seed.</source>
        <translation>実行のシード。</translation>
    </message>
    <message>
        <source>The file to write. Required.</source>
        <translation>書き出すファイル。必須。</translation>
    </message>
    <message>
        <source>Set the thresholds by this rate, such as 0.01. Default: the project&apos;s thresholds.</source>
        <translation>この誤報率 (0.01 など) でしきい値を設定します。既定: プロジェクトのしきい値。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>Print a sound&apos;s log-mel frames as CSV</source>
        <translation>音の対数メルフレームを CSV で出力します</translation>
    </message>
    <message>
        <source>figures needs --out DIR, and as its --format one of %1.</source>
        <translation>figures には --out DIR と、--format として %1 のいずれかが必要です。</translation>
    </message>
    <message>
        <source>oddscope: left out %1. %2</source>
        <translation>oddscope: %1 を除外しました。%2</translation>
    </message>
    <message>
        <source>Write the pinned figures, or a standard set</source>
        <translation>ピン留めした図、または標準の図一式を書き出します</translation>
    </message>
    <message>
        <source>The folder to write into. Required.</source>
        <translation>書き出し先のフォルダー。必須。</translation>
    </message>
    <message>
        <source>csv gives the plotted numbers.</source>
        <translation>csv ではプロットした数値を出力します。</translation>
    </message>
    <message>
        <source>In millimetres. Default: as pinned, or 85.</source>
        <translation>ミリメートル単位。既定: ピン留め時の値、または 85。</translation>
    </message>
    <message>
        <source>The size of the text. Default: as pinned, or 7.</source>
        <translation>文字のサイズ。既定: ピン留め時の値、または 7。</translation>
    </message>
    <message>
        <source>Of a PNG, and of images in the others. Default: as pinned, or 300.</source>
        <translation>PNG と、他の形式に含まれる画像の解像度。既定: ピン留め時の値、または 300。</translation>
    </message>
    <message>
        <source>rows of %1 columns, with %2 missing cells</source>
        <translation>行 (%1 列、欠損セル %2 個)</translation>
    </message>
    <message>
        <source>images of %1 x %2 pixels</source>
        <translation>枚の画像 (%1 x %2 ピクセル)</translation>
    </message>
    <message>
        <source>clips at %1 Hz</source>
        <translation>個のクリップ (%1 Hz)</translation>
    </message>
    <message>
        <source>spectrograms of %1 bands</source>
        <translation>個のスペクトログラム (%1 バンド)</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>, %1 for training and %2 for testing</source>
        <translation>、学習用 %1 件、テスト用 %2 件</translation>
    </message>
    <message>
        <source>
Problems: %1
</source>
        <translation>
問題: %1 件
</translation>
    </message>
    <message>
        <source>Read data and say what it holds</source>
        <translation>データを読み込み、その内容を表示します</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON で出力します。</translation>
    </message>
    <message>
        <source>The project now reads %1.</source>
        <translation>プロジェクトの読み込み先を %1 に変更しました。</translation>
    </message>
    <message>
        <source>Tell a project where its data has moved</source>
        <translation>データの移動先をプロジェクトに設定します</translation>
    </message>
    <message>
        <source>This run has no %1 space. It has: %2.</source>
        <translation>この実行に %1 空間はありません。使える空間: %2。</translation>
    </message>
    <message>
        <source>map needs --method NAME.</source>
        <translation>map には --method NAME が必要です。</translation>
    </message>
    <message>
        <source>--layout must be none, pca or tsne.</source>
        <translation>--layout には none、pca、tsne のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--layout-seed must be a whole number from 0 up.</source>
        <translation>--layout-seed には 0 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>These are %1 of %2 samples, stratified by context and class.</source>
        <translation>%2 件中 %1 件のサンプルを、コンテキストとクラスで層化抽出しています。</translation>
    </message>
    <message>
        <source>Print where each sample lies in one of a run&apos;s spaces, as CSV</source>
        <translation>実行の空間における各サンプルの位置を CSV で出力します</translation>
    </message>
    <message>
        <source>embedding, bottleneck, latent or input. Default: the first that the run has.</source>
        <translation>embedding、bottleneck、latent、input のいずれか。既定: 実行が持つ最初の空間。</translation>
    </message>
    <message>
        <source>none for all dimensions; pca or tsne for two.</source>
        <translation>none は全次元、pca と tsne は 2 次元です。</translation>
    </message>
    <message>
        <source>t-SNE&apos;s seed.</source>
        <translation>t-SNE のシード。</translation>
    </message>
    <message>
        <source>Print a stratified part of so many samples. Default: all, or %1 for t-SNE.</source>
        <translation>この件数のサンプルを層化抽出して出力します。既定: すべて (t-SNE では %1)。</translation>
    </message>
    <message>
        <source>Leave out the training and held-out samples.</source>
        <translation>学習用と検証用のサンプルを除外します。</translation>
    </message>
    <message>
        <source>Print the samples that were confirmed, dismissed or annotated, as CSV</source>
        <translation>確定、却下、またはメモを付けたサンプルを CSV で出力します</translation>
    </message>
    <message>
        <source>
Settings, for train --set KEY=VALUE:
</source>
        <translation>
設定 (train --set KEY=VALUE で指定):
</translation>
    </message>
    <message>
        <source>List the methods and their settings</source>
        <translation>手法とその設定を一覧表示します</translation>
    </message>
    <message>
        <source>--contexts says what is normal and novel itself, so it goes without --context-by and --novel.</source>
        <translation>--contexts はそれ自体で正常と異常を指定するため、--context-by や --novel とは併用できません。</translation>
    </message>
    <message>
        <source>The column %1 has no value &quot;%2&quot;. It has %3.</source>
        <translation>列 %1 に値「%2」はありません。存在する値: %3。</translation>
    </message>
    <message>
        <source>--%1 is for the columns of a table.</source>
        <translation>--%1 は表の列に使うオプションです。</translation>
    </message>
    <message>
        <source>The column %1 cannot be both the %2 and %3.</source>
        <translation>列 %1 を %2 と %3 の両方にすることはできません。</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> ほか %1 件</translation>
    </message>
    <message>
        <source>new needs --data DATA.</source>
        <translation>new には --data DATA が必要です。</translation>
    </message>
    <message>
        <source>Problems in the data: %1. oddscope inspect lists them.</source>
        <translation>データに問題が %1 件あります。oddscope inspect で一覧表示できます。</translation>
    </message>
    <message>
        <source>Make a project folder for some data</source>
        <translation>データ用のプロジェクトフォルダーを作成します</translation>
    </message>
    <message>
        <source>The data&apos;s folder or file. It is read in place. Required.</source>
        <translation>データのフォルダーまたはファイル。その場所から直接読み込みます。必須。</translation>
    </message>
    <message>
        <source>A group per context, normal classes : novel classes. MNIST&apos;s default: &quot;0,1,2:3 3,4,5:6 6,7,8:0&quot;.</source>
        <translation>コンテキストごとに「正常クラス : 異常クラス」の組を指定します。MNIST の既定: &quot;0,1,2:3 3,4,5:6 6,7,8:0&quot;。</translation>
    </message>
    <message>
        <source>A context per value of these columns. MIMII&apos;s default: type,id.</source>
        <translation>これらの列の値ごとにコンテキストを作ります。MIMII の既定: type,id。</translation>
    </message>
    <message>
        <source>The column that says what a sample is; for a table that has no such column, none.</source>
        <translation>サンプルが何であるかを示す列。そのような列がない表では none。</translation>
    </message>
    <message>
        <source>The label&apos;s novel values; the others are normal.</source>
        <translation>ラベルのうち異常とする値。それ以外は正常です。</translation>
    </message>
    <message>
        <source>Use only so many novel samples, drawn by each run&apos;s seed.</source>
        <translation>異常サンプルをこの件数だけ使います。各実行のシードで抽出します。</translation>
    </message>
    <message>
        <source>Columns of a table not to learn from.</source>
        <translation>学習に使わない表の列。</translation>
    </message>
    <message>
        <source>Columns of a table to take as numbers.</source>
        <translation>数値として扱う表の列。</translation>
    </message>
    <message>
        <source>Columns of a table to take as categories.</source>
        <translation>カテゴリとして扱う表の列。</translation>
    </message>
    <message>
        <source>Use only the samples with these values. May be repeated.</source>
        <translation>これらの値を持つサンプルだけを使います。複数指定可。</translation>
    </message>
    <message>
        <source>Default: given where the data has a test part, mimii for MIMII, otherwise random.</source>
        <translation>既定: データにテスト区分があれば given、MIMII では mimii、それ以外は random。</translation>
    </message>
    <message>
        <source>report needs --out FILE, with the ending .html or .pdf.</source>
        <translation>report には、拡張子が .html または .pdf の --out FILE が必要です。</translation>
    </message>
    <message>
        <source>Write the whole experiment as one HTML or PDF file</source>
        <translation>実験全体を 1 つの HTML または PDF ファイルに書き出します</translation>
    </message>
    <message>
        <source>A table compares one metric: --pauc or --ap.</source>
        <translation>1 つの表で比較できる指標は 1 つです。--pauc か --ap を選んでください。</translation>
    </message>
    <message>
        <source>The data has no SNR or domain &quot;%1&quot;. It has: %2</source>
        <translation>データに SNR またはドメイン「%1」はありません。存在するもの: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The project has no run of %1.</source>
        <translation>プロジェクトに %1 の実行はありません。</translation>
    </message>
    <message>
        <source>--test needs two methods, as in auto,cande-onehot.</source>
        <translation>--test には、auto,cande-onehot のように 2 つの手法が必要です。</translation>
    </message>
    <message>
        <source>Unknown format &quot;%1&quot;. Use %2.</source>
        <translation>「%1」は不明な形式です。%2 を使ってください。</translation>
    </message>
    <message>
        <source>--condition and --test need the format table, markdown or latex.</source>
        <translation>--condition と --test は、形式が table、markdown、latex の場合にのみ使えます。</translation>
    </message>
    <message>
        <source>Print AUC per method and context</source>
        <translation>手法とコンテキストごとの AUC を出力します</translation>
    </message>
    <message>
        <source>csv and json list every run; the others average over seeds.</source>
        <translation>csv と json はすべての実行を列挙し、それ以外はシード間で平均します。</translation>
    </message>
    <message>
        <source>Compare the partial AUC, up to a false-alarm rate of 0.1.</source>
        <translation>誤報率 0.1 までの部分 AUC を比較します。</translation>
    </message>
    <message>
        <source>Compare the average precision.</source>
        <translation>平均適合率を比較します。</translation>
    </message>
    <message>
        <source>Compare at one SNR of MIMII, as in -6, or in one domain of DCASE.</source>
        <translation>MIMII の 1 つの SNR (-6 など)、または DCASE の 1 つのドメインで比較します。</translation>
    </message>
    <message>
        <source>Also test the first method against the second, in pairs of seeds and of contexts.</source>
        <translation>1 つ目の手法と 2 つ目の手法を、シードごとおよびコンテキストごとの対で検定します。</translation>
    </message>
    <message>
        <source>Also write each run&apos;s DCASE submission files into this folder.</source>
        <translation>各実行の DCASE 提出ファイルもこのフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>--watch needs one folder as the input.</source>
        <translation>--watch には、入力としてフォルダーを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>oddscope: and %1 more.</source>
        <translation>oddscope: ほか %1 件。</translation>
    </message>
    <message>
        <source>For %1 of the inputs the model chose the context that fits best. What is normal in any context then passes; --context says which one is meant.</source>
        <translation>入力のうち %1 件では、最も適合するコンテキストをモデルが選びました。この場合、いずれかのコンテキストで正常なものは検出されません。コンテキストは --context で指定できます。</translation>
    </message>
    <message>
        <source>Print a score and a verdict for each new file or row, as CSV</source>
        <translation>新しいファイルや行ごとのスコアと判定を CSV で出力します</translation>
    </message>
    <message>
        <source>The context of all inputs. Default: from their columns or paths, or else the one that fits best.</source>
        <translation>すべての入力のコンテキスト。既定: 列やパスから取得し、できなければ最も適合するもの。</translation>
    </message>
    <message>
        <source>Keep scoring the files of one folder as they finish arriving, until interrupted.</source>
        <translation>中断されるまで、フォルダーに届いたファイルのスコアを順次計算します。</translation>
    </message>
    <message>
        <source>Print every test sample&apos;s score as CSV</source>
        <translation>すべてのテストサンプルのスコアを CSV で出力します</translation>
    </message>
    <message>
        <source>train needs --method NAME. oddscope methods lists the names.</source>
        <translation>train には --method NAME が必要です。名前は oddscope methods で一覧表示できます。</translation>
    </message>
    <message>
        <source>--first-seed must be a whole number from 0 to 1000000000.</source>
        <translation>--first-seed には 0～1000000000 の整数を指定してください。</translation>
    </message>
    <message>
        <source>Skipping %1 runs: Slurm has them in its queue.</source>
        <translation>%1 件の実行は Slurm のキューにあるため、スキップします。</translation>
    </message>
    <message>
        <source>Submitted %1 runs. Their logs are in %2/slurm.</source>
        <translation>%1 件の実行を投入しました。ログは %2/slurm にあります。</translation>
    </message>
    <message>
        <source>--sbatch goes with --slurm.</source>
        <translation>--sbatch は --slurm と併用してください。</translation>
    </message>
    <message>
        <source>Skipping %1 of %2 runs: they exist already.</source>
        <translation>%2 件中 %1 件の実行は既に存在するため、スキップします。</translation>
    </message>
    <message>
        <source>Train and score the runs that the project lacks</source>
        <translation>プロジェクトにまだない実行を学習し、スコアを計算します</translation>
    </message>
    <message>
        <source>What to train; see oddscope methods. Required.</source>
        <translation>学習する手法。oddscope methods を参照。必須。</translation>
    </message>
    <message>
        <source>Train with so many seeds.</source>
        <translation>この個数のシードで学習します。</translation>
    </message>
    <message>
        <source>The seeds count up from this.</source>
        <translation>シードはこの値から順に増えます。</translation>
    </message>
    <message>
        <source>Oddscope&apos;s settings, or the authors&apos;.</source>
        <translation>Oddscope の設定、または論文著者の設定。</translation>
    </message>
    <message>
        <source>Change a setting in each method that has it. May be repeated.</source>
        <translation>設定を、それを持つすべての手法で変更します。複数指定可。</translation>
    </message>
    <message>
        <source>Where to train; auto prefers GPUs.</source>
        <translation>学習に使うデバイス。auto は GPU を優先します。</translation>
    </message>
    <message>
        <source>How many runs train at once, each on one thread.</source>
        <translation>同時に学習する実行の数。それぞれが 1 スレッドを使います。</translation>
    </message>
    <message>
        <source>Submit the runs as a job array, and print its id.</source>
        <translation>実行をジョブアレイとして投入し、その ID を出力します。</translation>
    </message>
    <message>
        <source>Options for sbatch, as in &quot;--partition=gpu --gpus=1&quot;. May be repeated.</source>
        <translation>sbatch のオプション (例: &quot;--partition=gpu --gpus=1&quot;)。複数指定可。</translation>
    </message>
    <message>
        <source>oddscope: there is no display for the window. oddscope --help lists the commands that need none.</source>
        <translation>oddscope: ウィンドウを表示するディスプレイがありません。ディスプレイが不要なコマンドは oddscope --help で確認できます。</translation>
    </message>
    <message>
        <source>oddscope: the window opens one project or data folder, not &quot;%1&quot; and more.</source>
        <translation>oddscope: ウィンドウで開けるプロジェクトまたはデータフォルダーは 1 つだけです。「%1」と他のものを同時には開けません。</translation>
    </message>
    <message>
        <source>oddscope: &quot;%1&quot; is neither a command nor a file or folder.</source>
        <translation>oddscope: 「%1」はコマンドでも、ファイルやフォルダーでもありません。</translation>
    </message>
    <message>
        <source>is not a sound file that can be read (%1)</source>
        <translation>読み込める音声ファイルではありません (%1)</translation>
    </message>
    <message>
        <source>has no channel %1: its channels are 0 to %2.</source>
        <translation>チャンネル %1 がありません。チャンネルは 0～%2 です。</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 samples.</source>
        <translation>長さが上限の %1 サンプルを超えています。</translation>
    </message>
    <message>
        <source>is truncated or damaged: it holds less sound than its header announces.</source>
        <translation>途中で切れているか、破損しています。音がヘッダーの記載より短くなっています。</translation>
    </message>
    <message>
        <source>holds samples that are not finite numbers.</source>
        <translation>有限の数値でないサンプルを含んでいます。</translation>
    </message>
    <message>
        <source>has %1 samples a second, too few to be brought to %2.</source>
        <translation>標本化周波数 %1 Hz は低すぎて、%2 Hz に変換できません。</translation>
    </message>
    <message>
        <source>cannot be resampled (%1).</source>
        <translation>リサンプリングできません (%1)。</translation>
    </message>
    <message>
        <source>The setting clip_seconds is too short: a clip needs %1 samples.</source>
        <translation>設定 clip_seconds が短すぎます。1 クリップには %1 サンプルが必要です。</translation>
    </message>
    <message>
        <source>is too short: it has %1 samples, and needs %2.</source>
        <translation>短すぎます。%2 サンプルが必要ですが、%1 サンプルしかありません。</translation>
    </message>
    <message>
        <source>has changed since it was read.</source>
        <translation>読み込み後に変更されています。</translation>
    </message>
    <message>
        <source>Making features: about %1 s left, for a cache of about %2</source>
        <translation>特徴量を作成中: 残り約 %1 秒、キャッシュは約 %2</translation>
    </message>
    <message>
        <source>the feature cache cannot be written (%1).</source>
        <translation>特徴量のキャッシュを書き込めません (%1)。</translation>
    </message>
    <message>
        <source>changed while it was being read. Open it again.</source>
        <translation>読み込み中に変更されました。もう一度開いてください。</translation>
    </message>
    <message>
        <source>cannot be written (%1).</source>
        <translation>書き込めません (%1)。</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>コンテキスト %1</translation>
    </message>
    <message>
        <source>The data has no column &quot;%1&quot;. Its columns are %2.</source>
        <translation>データに列「%1」はありません。存在する列: %2。</translation>
    </message>
    <message>
        <source>The column %1 has too many different values, or none, to be a label, a context or a filter.</source>
        <translation>列 %1 は値の種類が多すぎるか、値がないため、ラベル、コンテキスト、フィルターには使えません。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a context. Write its normal classes, a colon and its novel classes, as in 0,1,2:3; leave out the colon where none is novel.</source>
        <translation>「%1」はコンテキストの指定になっていません。0,1,2:3 のように、正常クラス、コロン、異常クラスの順に書いてください。異常クラスがなければコロンは省きます。</translation>
    </message>
    <message>
        <source>is the same as %1, so it is kept out of training.</source>
        <translation>%1 と同一のため、学習には使いません。</translation>
    </message>
    <message>
        <source>Could not download %1: %2</source>
        <translation>%1 をダウンロードできませんでした: %2</translation>
    </message>
    <message>
        <source>Could not download %1: the connection closed early.</source>
        <translation>%1 をダウンロードできませんでした: 接続が途中で切れました。</translation>
    </message>
    <message>
        <source>The download of %1 has the wrong checksum and was discarded. Try again.</source>
        <translation>ダウンロードした %1 はチェックサムが一致しないため、破棄しました。もう一度お試しください。</translation>
    </message>
    <message>
        <source>70,000 small photos of clothes in ten classes.</source>
        <translation>10 クラス、70,000 枚の小さな衣類の写真。</translation>
    </message>
    <message>
        <source>Zalando Research, MIT licence</source>
        <translation>Zalando Research、MIT ライセンス</translation>
    </message>
    <message>
        <source>Fashion-MNIST is not installed. Install Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>Fashion-MNIST がインストールされていません。Debian のパッケージ dataset-fashion-mnist をインストールしてください。</translation>
    </message>
    <message>
        <source>70,000 handwritten digits, as in the CANDE paper.</source>
        <translation>CANDE 論文と同じ 70,000 枚の手書き数字。</translation>
    </message>
    <message>
        <source>LeCun, Cortes and Burges, CC BY-SA 3.0</source>
        <translation>LeCun、Cortes、Burges、CC BY-SA 3.0</translation>
    </message>
    <message>
        <source>Synthetic machines</source>
        <translation>合成機械音</translation>
    </message>
    <message>
        <source>Four made-up machines that hum, knock and whine.</source>
        <translation>うなり、打音、高音を出す架空の機械 4 台。</translation>
    </message>
    <message>
        <source>Generated here; not real recordings</source>
        <translation>ここで生成 (実際の録音ではありません)</translation>
    </message>
    <message>
        <source>Real fans, pumps, slide rails and valves in factory noise.</source>
        <translation>工場騒音下の実機のファン、ポンプ、スライドレール、バルブ。</translation>
    </message>
    <message>
        <source>Purohit et al., Hitachi, CC BY-SA 4.0</source>
        <translation>Purohit ほか、日立、CC BY-SA 4.0</translation>
    </message>
    <message>
        <source>names files but has no heading line, so its columns are not used.</source>
        <translation>ファイル名が並んでいますが見出し行がないため、その列は使いません。</translation>
    </message>
    <message>
        <source>is not used: &quot;%1&quot; could be any of %2 files. Write their folders too.</source>
        <translation>「%1」に該当するファイルが %2 個あるため、使いません。フォルダー名も書いてください。</translation>
    </message>
    <message>
        <source>is not used: it is not UTF-8 text. Save it as CSV UTF-8.</source>
        <translation>UTF-8 テキストではないため、使いません。CSV UTF-8 形式で保存してください。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>is the same as %1, so no split separates the two.</source>
        <translation>%1 と同一のため、どの分割でも両者は同じ側に入ります。</translation>
    </message>
    <message>
        <source>its images have more than the limit of %1 pixels in all.</source>
        <translation>画像の合計が上限の %1 ピクセルを超えています。</translation>
    </message>
    <message>
        <source>no file here can be used. %1 %2</source>
        <translation>使えるファイルがありません。%1 %2</translation>
    </message>
    <message>
        <source>is not named or placed as the others are, so it has no context.</source>
        <translation>名前や場所が他と異なるため、コンテキストがありません。</translation>
    </message>
    <message>
        <source>has more than the limit of %1 pixels.</source>
        <translation>上限の %1 ピクセルを超えています。</translation>
    </message>
    <message>
        <source>is damaged, or not a PNG or JPEG image.</source>
        <translation>破損しているか、PNG や JPEG の画像ではありません。</translation>
    </message>
    <message>
        <source>is damaged or incomplete (%1).</source>
        <translation>破損しているか、不完全です (%1)。</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files.</source>
        <translation>ファイル数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>lies deeper than the limit of %1 folders.</source>
        <translation>フォルダーの深さが上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>cannot be read (%1).</source>
        <translation>読み込めません (%1)。</translation>
    </message>
    <message>
        <source>unpacks to over 4 GB and over 100 times its size, which is the limit.</source>
        <translation>展開後のサイズが、上限 (4 GB 超かつ元の 100 倍超) に達します。</translation>
    </message>
    <message>
        <source>has a file that lies deeper than the limit of %1 folders.</source>
        <translation>フォルダーの深さが上限の %1 階層を超えるファイルを含んでいます。</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 bytes.</source>
        <translation>サイズが上限の %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 bytes. Unpack the archive first.</source>
        <translation>展開すると上限の %1 バイトを超えます。先にアーカイブを展開してください。</translation>
    </message>
    <message>
        <source>cannot be unpacked (%1).</source>
        <translation>展開できません (%1)。</translation>
    </message>
    <message>
        <source>is damaged: its compressed data is invalid.</source>
        <translation>破損しています。圧縮データが不正です。</translation>
    </message>
    <message>
        <source>is truncated: its compressed data ends too early.</source>
        <translation>途中で切れています。圧縮データが最後までありません。</translation>
    </message>
    <message>
        <source>holds no data: its header gives the size %1.</source>
        <translation>データがありません。ヘッダーに記載されたサイズは %1 です。</translation>
    </message>
    <message>
        <source>its header claims %1 values, which is over the limit of %2.</source>
        <translation>ヘッダーに記載された値の数 %1 が、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>is truncated: it is too short for the %1 values that its header claims.</source>
        <translation>途中で切れています。ヘッダーに記載された %1 個の値に対して短すぎます。</translation>
    </message>
    <message>
        <source>is damaged: it holds more data than the %1 items that its header announces.</source>
        <translation>破損しています。ヘッダーに記載された %1 項目より多くのデータがあります。</translation>
    </message>
    <message>
        <source>is truncated: it ends before the data that its header announces.</source>
        <translation>途中で切れています。ヘッダーに記載されたデータの途中で終わっています。</translation>
    </message>
    <message>
        <source>is a web page, not an IDX file. Its download probably failed.</source>
        <translation>IDX ファイルではなく Web ページです。ダウンロードに失敗した可能性があります。</translation>
    </message>
    <message>
        <source>is not an IDX file: it does not start with an IDX header.</source>
        <translation>IDX ファイルではありません。先頭に IDX ヘッダーがありません。</translation>
    </message>
    <message>
        <source>holds values of IDX type %1; only unsigned bytes (type 8) are supported.</source>
        <translation>IDX 型 %1 の値を含んでいます。対応しているのは符号なしバイト (型 8) だけです。</translation>
    </message>
    <message>
        <source>should hold images, which have 3 dimensions, but its data has %1.</source>
        <translation>3 次元の画像データのはずですが、%1 次元です。</translation>
    </message>
    <message>
        <source>should hold labels, which have 1 dimension, but its data has %1.</source>
        <translation>1 次元のラベルデータのはずですが、%1 次元です。</translation>
    </message>
    <message>
        <source>holds several data sets. Open one file of the set you want: %1.</source>
        <translation>複数のデータセットを含んでいます。使いたいセットのファイルを 1 つ開いてください: %1。</translation>
    </message>
    <message>
        <source>the file %1-idx%2-ubyte is missing (it may also be gzipped).</source>
        <translation>ファイル %1-idx%2-ubyte がありません (gzip 圧縮したものも使えます)。</translation>
    </message>
    <message>
        <source>is over the limit of %1 images of %2 pixels each.</source>
        <translation>上限 (各 %2 ピクセルの画像 %1 枚) を超えています。</translation>
    </message>
    <message>
        <source>holds %1 labels, but %2 holds %3 images.</source>
        <translation>ラベルは %1 個ですが、%2 の画像は %3 枚です。</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>T シャツ</translation>
    </message>
    <message>
        <source>Trouser</source>
        <translation>ズボン</translation>
    </message>
    <message>
        <source>Pullover</source>
        <translation>セーター</translation>
    </message>
    <message>
        <source>Dress</source>
        <translation>ドレス</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>コート</translation>
    </message>
    <message>
        <source>Sandal</source>
        <translation>サンダル</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>シャツ</translation>
    </message>
    <message>
        <source>Sneaker</source>
        <translation>スニーカー</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>バッグ</translation>
    </message>
    <message>
        <source>Ankle boot</source>
        <translation>ブーツ</translation>
    </message>
    <message>
        <source>holds images of %1 pixels, but the training images have %2.</source>
        <translation>画像は %1 ピクセルですが、学習用の画像は %2 ピクセルです。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>ファイルまたはフォルダーが存在しません。</translation>
    </message>
    <message>
        <source>holds no data that Oddscope reads. It looks for sound files, PNG or JPEG images, or the four IDX files of MNIST and its kin, such as train-images-idx3-ubyte.gz. For a table, open the file itself: %1.</source>
        <translation>Oddscope で読めるデータがありません。対象は、音声ファイル、PNG や JPEG の画像、MNIST 形式の 4 つの IDX ファイル (train-images-idx3-ubyte.gz など) です。表の場合は、ファイル自体を開いてください: %1。</translation>
    </message>
    <message>
        <source>Unknown split &quot;%1&quot;. Use given, random, mimii or contaminated.</source>
        <translation>「%1」は不明な分割です。given、random、mimii、contaminated のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>%1 uses the class &quot;%2&quot;, which the data does not have. Its classes are %3.</source>
        <translation>%1 は、データにないクラス「%2」を使っています。存在するクラス: %3。</translation>
    </message>
    <message>
        <source>In %1, the class %2 is both normal and novel.</source>
        <translation>%1 で、クラス %2 が正常と異常の両方になっています。</translation>
    </message>
    <message>
        <source>%1 has no normal class, so it has nothing to learn from.</source>
        <translation>%1 には正常クラスがないため、学習できません。</translation>
    </message>
    <message>
        <source>%1 has too few normal samples: it needs one to train and, from another recording or image, one to validate.</source>
        <translation>%1 は正常サンプルが少なすぎます。学習用に 1 件、別の録音や画像から検証用に 1 件が必要です。</translation>
    </message>
    <message>
        <source>%1 has no novel test sample. It trains and ranks, but has no AUC.</source>
        <translation>%1 には異常のテストサンプルがありません。学習と順位付けはできますが、AUC は求められません。</translation>
    </message>
    <message>
        <source>%1 has no normal test sample. It trains and ranks, but has no AUC.</source>
        <translation>%1 には正常のテストサンプルがありません。学習と順位付けはできますが、AUC は求められません。</translation>
    </message>
    <message>
        <source>A context has no name.</source>
        <translation>名前のないコンテキストがあります。</translation>
    </message>
    <message>
        <source>Several contexts are named %1.</source>
        <translation>%1 という名前のコンテキストが複数あります。</translation>
    </message>
    <message>
        <source>With one context, methods that learn to tell contexts apart cannot run.</source>
        <translation>コンテキストが 1 つの場合、コンテキストの識別を学習する手法は使えません。</translation>
    </message>
    <message>
        <source>Normal in several contexts, which makes those harder to tell apart: %1.</source>
        <translation>複数のコンテキストで正常とされ、識別を難しくしているクラス: %1。</translation>
    </message>
    <message>
        <source>Samples in no context, which are left out: %1.</source>
        <translation>どのコンテキストにも属さず、除外されるサンプル: %1 件。</translation>
    </message>
    <message>
        <source>Novel samples outside the test part, which this split does not score: %1.</source>
        <translation>テスト区分の外にあり、この分割ではスコアを計算しない異常サンプル: %1 件。</translation>
    </message>
    <message>
        <source>The data has no column &quot;%1&quot;.</source>
        <translation>データに列「%1」はありません。</translation>
    </message>
    <message>
        <source>No column is numeric or categorical, so there is nothing to learn from.</source>
        <translation>数値の列もカテゴリの列もないため、学習できません。</translation>
    </message>
    <message>
        <source>There must be from 1 to %1 contexts.</source>
        <translation>コンテキストの数は 1～%1 にしてください。</translation>
    </message>
    <message>
        <source>%1 could mean two numbers. Write it without the comma, or with a decimal point.</source>
        <translation>%1 は 2 通りの数値に読めます。カンマを省くか、小数点をピリオドで書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>has no @data line in its first megabytes.</source>
        <translation>先頭の数メガバイトに @data 行がありません。</translation>
    </message>
    <message>
        <source>has the relational attribute %1, which is a table of its own.</source>
        <translation>それ自体が表であるリレーショナル属性 %1 を含んでいます。</translation>
    </message>
    <message>
        <source>declares no attribute.</source>
        <translation>属性が宣言されていません。</translation>
    </message>
    <message>
        <source>is sparse ARFF. Save it in the usual, dense form.</source>
        <translation>スパース形式の ARFF です。通常の密な形式で保存してください。</translation>
    </message>
    <message>
        <source>has no array named X. Save it with numpy.savez(file, X=samples, y=labels).</source>
        <translation>X という名前の配列がありません。numpy.savez(file, X=samples, y=labels) で保存してください。</translation>
    </message>
    <message>
        <source>has a value that is not a finite number in X[%1].</source>
        <translation>X[%1] に有限の数値でない値があります。</translation>
    </message>
    <message>
        <source>has an array of %1 dimensions. It must be samples by features, or samples by frames by bands.</source>
        <translation>配列が %1 次元です。サンプル × 特徴量、またはサンプル × フレーム × バンドにしてください。</translation>
    </message>
    <message>
        <source>must have one value in %1 for each of the %2 samples in X.</source>
        <translation>X の %2 件のサンプルそれぞれについて、%1 に値が 1 つ必要です。</translation>
    </message>
    <message>
        <source>The column %1 holds text, so it cannot be numeric.</source>
        <translation>列 %1 はテキストを含むため、数値にはできません。</translation>
    </message>
    <message>
        <source>The column %1 cannot have the role &quot;%2&quot;: that needs from 1 to %3 different values.</source>
        <translation>列 %1 の役割を「%2」にはできません。値の種類が 1～%3 である必要があります。</translation>
    </message>
    <message>
        <source>line %1 has a quotation mark that is never closed.</source>
        <translation>%1 行目に閉じられていない引用符があります。</translation>
    </message>
    <message>
        <source>line %1 is too long to be a row of a table.</source>
        <translation>%1 行目は、表の行としては長すぎます。</translation>
    </message>
    <message>
        <source>is truncated: it holds fewer values than its header announces.</source>
        <translation>途中で切れています。値の数がヘッダーの記載より少なくなっています。</translation>
    </message>
    <message>
        <source>holds an empty array.</source>
        <translation>配列が空です。</translation>
    </message>
    <message>
        <source>is damaged, or not a NumPy array.</source>
        <translation>破損しているか、NumPy 配列ではありません。</translation>
    </message>
    <message>
        <source>holds objects, records or other values that are not plain numbers or text. Convert it with astype(float) or astype(str) before saving.</source>
        <translation>オブジェクトやレコードなど、単純な数値やテキストでない値を含んでいます。保存する前に astype(float) または astype(str) で変換してください。</translation>
    </message>
    <message>
        <source>is past the limit of %1 columns and %2 cells.</source>
        <translation>上限 (%1 列、%2 セル) を超えています。</translation>
    </message>
    <message>
        <source>holds no rows of data.</source>
        <translation>データの行がありません。</translation>
    </message>
    <message>
        <source>%1, so it is not used as a feature.</source>
        <translation>%1。そのため、特徴量には使いません。</translation>
    </message>
    <message>
        <source>has cells that are not numbers, such as &quot;%1&quot;. They count as missing: %2.</source>
        <translation>「%1」など、数値でないセルがあります。%2 個を欠損として扱います。</translation>
    </message>
    <message>
        <source>only tells the rows apart</source>
        <translation>行を区別するだけの列です</translation>
    </message>
    <message>
        <source>holds dates, which later rows never share</source>
        <translation>以降の行とは一致しない日付の列です</translation>
    </message>
    <message>
        <source>has over %1 different texts</source>
        <translation>テキストが %1 種類を超えています</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>値がありません</translation>
    </message>
    <message>
        <source>is constant</source>
        <translation>値が一定です</translation>
    </message>
    <message>
        <source>A column is numeric, categorical or ignored, not &quot;%1&quot;.</source>
        <translation>列は numeric、categorical、ignored のいずれかです。「%1」は使えません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>many</source>
        <translation>多数</translation>
    </message>
    <message>
        <source>%1 different</source>
        <translation>%1 種類</translation>
    </message>
    <message>
        <source>marks the test rows</source>
        <translation>テスト行を示す列です</translation>
    </message>
    <message>
        <source>in column %1, &quot;%2&quot; can have a decimal comma or a thousands separator. Save it without thousands separators, or pass --set decimal=comma or --set decimal=point.</source>
        <translation>列 %1 の「%2」は、カンマが小数点か桁区切りか判別できません。桁区切りなしで保存するか、--set decimal=comma または --set decimal=point を指定してください。</translation>
    </message>
    <message>
        <source>is not UTF-8 text. If it is a table, save it as CSV UTF-8.</source>
        <translation>UTF-8 テキストではありません。表であれば、CSV UTF-8 形式で保存してください。</translation>
    </message>
    <message>
        <source>has %1 cells where the others have %2</source>
        <translation>他の行のセルは %2 個ですが、この行は %1 個です</translation>
    </message>
    <message>
        <source>is a total or a note</source>
        <translation>合計または注記の行です</translation>
    </message>
    <message>
        <source>is not a regular table: %1 of its rows are uneven. For one, %2 %3</source>
        <translation>規則的な表ではありません。%1 行でセル数がそろっていません。例: %2 %3</translation>
    </message>
    <message>
        <source>%1 more lines</source>
        <translation>ほか %1 行</translation>
    </message>
    <message>
        <source>are left out too.</source>
        <translation>同様に除外します。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>%1, so it is left out.</source>
        <translation>%1。そのため、除外します。</translation>
    </message>
    <message>
        <source>is a web page or XML, not a table.</source>
        <translation>表ではなく、Web ページまたは XML です。</translation>
    </message>
    <message>
        <source>has a first line that is too long to be a row of a table.</source>
        <translation>先頭行が、表の行としては長すぎます。</translation>
    </message>
    <message>
        <source>The model gives a held-out sample no finite score.</source>
        <translation>検証用サンプルの中に、スコアが有限の値にならないものがあります。</translation>
    </message>
    <message>
        <source>Submission files need sounds in DCASE&apos;s layout.</source>
        <translation>提出ファイルには、DCASE の構成の音データが必要です。</translation>
    </message>
    <message>
        <source>the project&apos;s data is no longer here. If it has moved, locate it in the window or with oddscope locate.</source>
        <translation>プロジェクトのデータがこの場所にありません。移動した場合は、ウィンドウまたは oddscope locate で場所を指定してください。</translation>
    </message>
    <message>
        <source>is not the data that the project&apos;s runs trained on. To use it all the same, put its path after &quot;data =&quot; in project.toml.</source>
        <translation>プロジェクトの実行が学習したデータではありません。それでも使う場合は、project.toml の &quot;data =&quot; の後にそのパスを書いてください。</translation>
    </message>
    <message>
        <source>%1 of %2 contexts have too few held-out samples for a false-alarm rate of %3%, so expect more.</source>
        <translation>%2 個中 %1 個のコンテキストでは、誤報率 %3% に対して検証用サンプルが少なすぎるため、誤報が増える見込みです。</translation>
    </message>
    <message>
        <source>has no value in any column that the model uses.</source>
        <translation>モデルが使うどの列にも値がありません。</translation>
    </message>
    <message>
        <source>The model gives %1 no finite score.</source>
        <translation>%1 のスコアが有限の値になりません。</translation>
    </message>
    <message>
        <source>has no verdict. </source>
        <translation>判定できません。 </translation>
    </message>
    <message>
        <source>has a path that names both %1 and %2. Say which context it is of.</source>
        <translation>パスに %1 と %2 の両方が含まれています。コンテキストを指定してください。</translation>
    </message>
    <message>
        <source>The model does not know the context &quot;%1&quot;. Its contexts are: %2.</source>
        <translation>モデルにコンテキスト「%1」はありません。存在するコンテキスト: %2。</translation>
    </message>
    <message>
        <source>images of %1 x %2</source>
        <translation>画像 (%1 x %2)</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>音</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>it holds %1, and the model is for %2.</source>
        <translation>内容は%1ですが、モデルの対象は%2です。</translation>
    </message>
    <message>
        <source>its frames do not have the model&apos;s width.</source>
        <translation>フレームの幅がモデルと一致しません。</translation>
    </message>
    <message>
        <source>the model is for %1, and this holds none that it can read.</source>
        <translation>モデルの対象は%1ですが、読み込めるものがありません。</translation>
    </message>
    <message>
        <source>is a sound, and the model learned from arrays of frames.</source>
        <translation>音声ファイルですが、モデルはフレームの配列で学習しています。</translation>
    </message>
    <message>
        <source>has %1 samples a second, and lacks the high frequencies of the model&apos;s %2.</source>
        <translation>標本化周波数が %1 Hz のため、モデルの %2 Hz にある高域が欠けています。</translation>
    </message>
    <message>
        <source>is less than half as long as the shortest sound that the model learned from.</source>
        <translation>長さが、モデルが学習した最も短い音の半分未満です。</translation>
    </message>
    <message>
        <source>does not give features of the model&apos;s width.</source>
        <translation>モデルと同じ幅の特徴量が得られません。</translation>
    </message>
    <message>
        <source>its column %1 has numbers far from the usual %2, beside which the others lose their last digits. Score those rows apart.</source>
        <translation>列 %1 に通常の値 %2 から大きく離れた数値があり、他の値の下位の桁が失われます。それらの行は分けてスコアを計算してください。</translation>
    </message>
    <message>
        <source>its column %1 holds text, where the model learned numbers.</source>
        <translation>列 %1 はテキストですが、モデルは数値として学習しています。</translation>
    </message>
    <message>
        <source>it has %1 columns. The model&apos;s table had %2, and no header to find them by.</source>
        <translation>列が %1 個あります。モデルの表は %2 列で、列を対応付けるための見出しがありませんでした。</translation>
    </message>
    <message>
        <source>These are more than the limit of %1 values. Give fewer, or train anew.</source>
        <translation>値の数が上限の %1 を超えています。サンプルを減らすか、再学習してください。</translation>
    </message>
    <message>
        <source>A new context needs at least %1 different normal samples, and these are %2.</source>
        <translation>新しいコンテキストには異なる正常サンプルが %1 件以上必要ですが、%2 件しかありません。</translation>
    </message>
    <message>
        <source> Another %1 are labelled as novel.</source>
        <translation> ほかの %1 件には異常のラベルが付いています。</translation>
    </message>
    <message>
        <source>The samples are of several contexts, such as %1 and %2. Add one at a time.</source>
        <translation>サンプルが %1 や %2 など複数のコンテキストにまたがっています。1 つずつ追加してください。</translation>
    </message>
    <message>
        <source>The new context needs a name, since its samples do not give one.</source>
        <translation>サンプルから名前を決められないため、新しいコンテキストの名前を指定してください。</translation>
    </message>
    <message>
        <source>The model has this context already: %1.</source>
        <translation>このコンテキストは既にモデルにあります: %1。</translation>
    </message>
    <message>
        <source>A model of %1 cannot learn another context without training anew. These can: %2.</source>
        <translation>%1 のモデルでは、再学習せずにコンテキストを追加することはできません。追加できる手法: %2。</translation>
    </message>
    <message>
        <source>Published: Rushe and Mac Namee, Deep Context-Aware Novelty Detection, Table %1, with the authors&apos; own settings.</source>
        <translation>論文値: Rushe、Mac Namee「Deep Context-Aware Novelty Detection」表 %1 (著者自身の設定)。</translation>
    </message>
    <message>
        <source>Published: Deep Gaussian Process Autoencoders, on %1. Its authors do not give their split.</source>
        <translation>論文値:「Deep Gaussian Process Autoencoders」の %1 での値。著者は分割方法を示していません。</translation>
    </message>
    <message>
        <source>published</source>
        <translation>論文値</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Average rank</source>
        <translation>平均順位</translation>
    </message>
    <message>
        <source>The method&apos;s place in each context, averaged. 1 is best.</source>
        <translation>各コンテキストでの手法の順位の平均。1 が最良です。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Of training one run.</source>
        <translation>1 回の実行の学習時間。</translation>
    </message>
    <message>
        <source>Worst context</source>
        <translation>最低値</translation>
    </message>
    <message>
        <source>The lowest of the contexts&apos; figures.</source>
        <translation>コンテキストごとの値のうち最も低いもの。</translation>
    </message>
    <message>
        <source>DCASE score</source>
        <translation>DCASE スコア</translation>
    </message>
    <message>
        <source>The harmonic mean of the AUCs in each domain and the pAUCs.</source>
        <translation>各ドメインの AUC と pAUC の調和平均。</translation>
    </message>
    <message>
        <source>A test needs two seeds of both methods, or two contexts.</source>
        <translation>検定には、両方の手法に 2 つのシード、または 2 つのコンテキストが必要です。</translation>
    </message>
    <message>
        <source>Paired over</source>
        <translation>対の単位</translation>
    </message>
    <message>
        <source>Whether a pair is two runs of one seed, or two means in one context.</source>
        <translation>対が、同じシードの 2 つの実行か、同じコンテキストの 2 つの平均か。</translation>
    </message>
    <message>
        <source>Mean difference in %1</source>
        <translation>%1 の平均差</translation>
    </message>
    <message>
        <source>First is better</source>
        <translation>前者が優位</translation>
    </message>
    <message>
        <source>p, t-test</source>
        <translation>p (t 検定)</translation>
    </message>
    <message>
        <source>The chance of so large a mean difference if the methods were equally good.</source>
        <translation>手法の性能が同等だとした場合に、これほど大きな平均差が生じる確率。</translation>
    </message>
    <message>
        <source>p, Wilcoxon</source>
        <translation>p (Wilcoxon)</translation>
    </message>
    <message>
        <source>The same from the ranks of the differences, which need not be Gaussian.</source>
        <translation>同じ確率を差の順位から求めたもの。差が正規分布に従う必要はありません。</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Novel</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Test normal</source>
        <translation>テスト正常</translation>
    </message>
    <message>
        <source>Test novel</source>
        <translation>テスト異常</translation>
    </message>
    <message>
        <source>Discriminator of</source>
        <translation>識別器の手法</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>検証正解率</translation>
    </message>
    <message>
        <source>The share of held-out samples whose context the discriminator names.</source>
        <translation>検証用サンプルのうち、識別器がコンテキストを正しく当てた割合。</translation>
    </message>
    <message>
        <source>AUC: the chance that a novel sample scores above a normal one. 0.5 is guessing, and 1 is perfect.</source>
        <translation>AUC: 異常サンプルのスコアが正常サンプルを上回る確率です。0.5 はランダム、1 は完全です。</translation>
    </message>
    <message>
        <source>pAUC: the area under the ROC curve up to a false-alarm rate of 0.1, scaled so that guessing is 0.5.</source>
        <translation>pAUC: 誤報率 0.1 までの ROC 曲線下の面積です。ランダムが 0.5 になるよう換算しています。</translation>
    </message>
    <message>
        <source>AP: the average precision. Guessing gives the share of novel samples, and 1 is perfect.</source>
        <translation>AP: 平均適合率です。ランダムでは異常サンプルの割合に等しく、1 は完全です。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 seed %2: </source>
        <translation>%1 シード %2: </translation>
    </message>
    <message>
        <source>failed. %1</source>
        <translation>失敗しました。%1</translation>
    </message>
    <message>
        <source>cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>mean AUC %1, %2 steps in %3 on %4</source>
        <translation>平均 AUC %1、%4 で %2 ステップ (%3)</translation>
    </message>
    <message>
        <source>, mean AP %1</source>
        <translation>、平均 AP %1</translation>
    </message>
    <message>
        <source>, discriminator accuracy %1</source>
        <translation>、識別器の正解率 %1</translation>
    </message>
    <message>
        <source>, resumed from a checkpoint</source>
        <translation>、チェックポイントから再開</translation>
    </message>
    <message>
        <source>. It had no checkpoints: %1</source>
        <translation>。チェックポイントは保存されませんでした: %1</translation>
    </message>
    <message>
        <source>%1 training</source>
        <translation>学習中 %1</translation>
    </message>
    <message>
        <source>%1 paused</source>
        <translation>一時停止 %1</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>待機中 %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>残り約 %1</translation>
    </message>
    <message>
        <source>%1 cannot be started. Run this on a machine that submits to Slurm.</source>
        <translation>%1 を起動できません。Slurm にジョブを投入できるマシンで実行してください。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>sbatch submitted no job.</source>
        <translation>sbatch はジョブを投入しませんでした。</translation>
    </message>
    <message>
        <source>About %1 on the CPU, in %2</source>
        <translation>CPU で約 %1、メモリ %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or damaged.</source>
        <translation>「%1」がないか、破損しています。</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1).</source>
        <translation>有効な JSON ではありません (%1)。</translation>
    </message>
    <message>
        <source>%1 Mend the file, or move it away to start without its marks, thresholds and pins.</source>
        <translation>%1 ファイルを修復してください。別の場所に移すと、そのマーク、しきい値、ピン留めなしで開始できます。</translation>
    </message>
    <message>
        <source>another program is writing it.</source>
        <translation>別のプログラムが書き込み中です。</translation>
    </message>
    <message>
        <source>cannot be written, since no file can be made in its folder.</source>
        <translation>フォルダーにファイルを作成できないため、書き込めません。</translation>
    </message>
    <message>
        <source>it has format %1, from a newer Oddscope. This one reads up to format %2.</source>
        <translation>新しい Oddscope の形式 %1 です。このバージョンで読めるのは形式 %2 までです。</translation>
    </message>
    <message>
        <source>it has no valid format number.</source>
        <translation>有効な形式番号がありません。</translation>
    </message>
    <message>
        <source>is not a plain file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>the folder cannot be made (%1).</source>
        <translation>フォルダーを作成できません (%1)。</translation>
    </message>
    <message>
        <source>it is a safetensors file, but not a model that Oddscope exported.</source>
        <translation>safetensors ファイルですが、Oddscope が書き出したモデルではありません。</translation>
    </message>
    <message>
        <source>it is damaged: its checksum does not match.</source>
        <translation>破損しています。チェックサムが一致しません。</translation>
    </message>
    <message>
        <source>its description does not make a whole model.</source>
        <translation>記述内容が、モデルとして完全ではありません。</translation>
    </message>
    <message>
        <source>exists and is no model, so it is not replaced.</source>
        <translation>既に存在し、モデルではないため、上書きしません。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. The keys here are %2.</source>
        <translation>「%1」は不明なキーです。ここで使えるキー: %2。</translation>
    </message>
    <message>
        <source>expected text in quotes.</source>
        <translation>引用符で囲んだテキストが必要です。</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing.</source>
        <translation>キー「%1」がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation>「%1」はリストである必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table.</source>
        <translation>「%1」はテーブルである必要があります。</translation>
    </message>
    <message>
        <source>a context must be a [[context]] table.</source>
        <translation>コンテキストは [[context]] テーブルである必要があります。</translation>
    </message>
    <message>
        <source>it nests keys deeper than the limit of %1 levels.</source>
        <translation>キーの入れ子が上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>most_novel must be a whole number from 0.</source>
        <translation>most_novel は 0 以上の整数である必要があります。</translation>
    </message>
    <message>
        <source>is damaged (%1).</source>
        <translation>破損しています (%1)。</translation>
    </message>
    <message>
        <source>is missing or has the wrong size.</source>
        <translation>存在しないか、サイズが正しくありません。</translation>
    </message>
    <message>
        <source>is damaged: its checksum has changed.</source>
        <translation>破損しています。チェックサムが変わっています。</translation>
    </message>
    <message>
        <source>leads out of the project&apos;s folder, so nothing is written there.</source>
        <translation>プロジェクトのフォルダーの外を指しているため、書き込みません。</translation>
    </message>
    <message>
        <source>is a project already.</source>
        <translation>既にプロジェクトになっています。</translation>
    </message>
    <message>
        <source>is not empty. A project needs a new or empty folder.</source>
        <translation>空ではありません。プロジェクトには、新規または空のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>is not a project: it has no project.toml.</source>
        <translation>プロジェクトではありません。project.toml がありません。</translation>
    </message>
    <message>
        <source>cannot be moved to %1.</source>
        <translation>%1 に移動できません。</translation>
    </message>
    <message>
        <source>The run %1 has been trained again. Remove that one first.</source>
        <translation>実行 %1 は再学習されています。先にそちらを削除してください。</translation>
    </message>
    <message>
        <source>its score arrays differ in length.</source>
        <translation>スコアの配列の長さが一致しません。</translation>
    </message>
    <message>
        <source>it holds an invalid score.</source>
        <translation>不正なスコアを含んでいます。</translation>
    </message>
    <message>
        <source>its history names a context that it does not have.</source>
        <translation>履歴に、存在しないコンテキストが含まれています。</translation>
    </message>
    <message>
        <source>it lacks the held-out scores of a context.</source>
        <translation>検証用スコアのないコンテキストがあります。</translation>
    </message>
    <message>
        <source>it is not a valid safetensors file.</source>
        <translation>有効な safetensors ファイルではありません。</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>すべてコピー</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>A workbench for context-aware novelty detection. It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>コンテキストを考慮した異常検知のためのワークベンチです。GNU General Public License バージョン 3 以降に基づく自由ソフトウェアであり、無保証です。</translation>
    </message>
    <message>
        <source>If you publish results, cite the methods&apos; authors</source>
        <translation>結果を発表する際は、各手法の著者を引用してください</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>ドイツ語と日本語のテキストは、AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>About Oddscope</source>
        <translation>Oddscope について</translation>
    </message>
    <message>
        <source>mean of contexts</source>
        <translation>コンテキスト平均</translation>
    </message>
    <message>
        <source>False-alarm rate</source>
        <translation>誤報率</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>検出率</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>No curve: it needs both
normal and novel test samples.</source>
        <translation>曲線なし: 正常と異常の両方の
テストサンプルが必要です。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Check a method
and a context above.</source>
        <translation>上で手法とコンテキストを
選択してください。</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>しきい値 %1</translation>
    </message>
    <message>
        <source>Thresholds %1 to %2</source>
        <translation>しきい値 %1～%2</translation>
    </message>
    <message>
        <source>
Hit rate %1
False-alarm rate %2
Precision %3</source>
        <translation>
検出率 %1
誤報率 %2
適合率 %3</translation>
    </message>
    <message>
        <source>Training time in seconds</source>
        <translation>学習時間 (秒)</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均適合率</translation>
    </message>
    <message>
        <source>Mean log-likelihood</source>
        <translation>平均対数尤度</translation>
    </message>
    <message>
        <source>No curve. It needs novel test samples, and a
DGP, VAE or NADE, or on a table any network.</source>
        <translation>曲線がありません。異常のテストサンプルと、DGP、VAE、
NADE (表では任意のネットワーク) が必要です。</translation>
    </message>
    <message>
        <source>No curve. Train a DGP, a VAE or a NADE.</source>
        <translation>曲線がありません。DGP、VAE、NADE を学習してください。</translation>
    </message>
    <message>
        <source>Score: normal above the line, novel below</source>
        <translation>スコア: 線の上が正常、下が異常</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>, no label</source>
        <translation>、ラベルなし</translation>
    </message>
    <message>
        <source>, normal</source>
        <translation>、正常</translation>
    </message>
    <message>
        <source>, novel</source>
        <translation>、異常</translation>
    </message>
    <message>
        <source>%1  mean of %2</source>
        <translation>%1  %2 個の平均</translation>
    </message>
    <message>
        <source>%1, AUC %2
</source>
        <translation>%1、AUC %2
</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>非検出</translation>
    </message>
    <message>
        <source>Flagged, to review</source>
        <translation>検出、未レビュー</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>確定済み</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>却下済み</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>No sample matches.</source>
        <translation>該当するサンプルはありません。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>寄与</translation>
    </message>
    <message>
        <source>Expected is the mean ± one deviation, or the likeliest category with its chance. Share is the column&apos;s part in the score.</source>
        <translation>「予測」は平均 ± 1 標準偏差、または最も確からしいカテゴリとその確率です。「寄与」はスコアに占めるその列の割合です。</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>By context</source>
        <translation>コンテキスト別</translation>
    </message>
    <message>
        <source>Normal or novel</source>
        <translation>正常/異常</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>スコア別</translation>
    </message>
    <message>
        <source>Flagged or passed</source>
        <translation>検出/非検出</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 別</translation>
    </message>
    <message>
        <source>Latent %1</source>
        <translation>潜在 %1</translation>
    </message>
    <message>
        <source>This context has no test samples.
Show the training samples too.</source>
        <translation>このコンテキストにはテストサンプルがありません。
学習サンプルも表示してください。</translation>
    </message>
    <message>
        <source>Component 1, %1 of the variance</source>
        <translation>第 1 主成分 (寄与率 %1)</translation>
    </message>
    <message>
        <source>Component 2, %1</source>
        <translation>第 2 主成分 (%1)</translation>
    </message>
    <message>
        <source>These runs share no test sample here.
Choose two with the same seed.</source>
        <translation>これらの実行に共通のテストサンプルがありません。
同じシードの 2 つを選んでください。</translation>
    </message>
    <message>
        <source>This run: %1</source>
        <translation>この実行: %1</translation>
    </message>
    <message>
        <source>The other: %1</source>
        <translation>比較対象: %1</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>判定の一致別</translation>
    </message>
    <message>
        <source>Neither flags</source>
        <translation>両方非検出</translation>
    </message>
    <message>
        <source>Only this</source>
        <translation>この実行のみ</translation>
    </message>
    <message>
        <source>Only the other</source>
        <translation>比較対象のみ</translation>
    </message>
    <message>
        <source>Both flag</source>
        <translation>両方検出</translation>
    </message>
    <message>
        <source>At %1 dpi this figure would have over the limit of %2 million pixels. Lower the resolution.</source>
        <translation>%1 dpi では、この図は上限の %2 メガピクセルを超えます。解像度を下げてください。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1, with its deviation over seeds</source>
        <translation>%1 とシード間の標準偏差</translation>
    </message>
    <message>
        <source>It needs both normal and novel test samples.</source>
        <translation>正常と異常の両方のテストサンプルが必要です。</translation>
    </message>
    <message>
        <source>Ranks need two methods or more.</source>
        <translation>順位には 2 つ以上の手法が必要です。</translation>
    </message>
    <message>
        <source>Average rank; bars span the critical difference, %1</source>
        <translation>平均順位 (バーの幅は臨界差 %1)</translation>
    </message>
    <message>
        <source>average rank</source>
        <translation>平均順位</translation>
    </message>
    <message>
        <source>This run has no FiLM.
Choose a run of CANDE, or the DGP with FiLM.</source>
        <translation>この実行には FiLM がありません。
CANDE か、FiLM 付き DGP の実行を選んでください。</translation>
    </message>
    <message>
        <source>There are too many pairs of contexts to score.
What if does it for one sample.</source>
        <translation>コンテキストの組が多すぎて計算できません。
「仮定」ではサンプルごとに計算できます。</translation>
    </message>
    <message>
        <source>Scored under</source>
        <translation>評価したコンテキスト</translation>
    </message>
    <message>
        <source>Samples of</source>
        <translation>サンプルの所属</translation>
    </message>
    <message>
        <source>Samples of %1 under %2: %3</source>
        <translation>%1 のサンプルを %2 で評価: %3</translation>
    </message>
    <message>
        <source>This run has no discriminator to ask. Choose a run
of Discriminator, CANDE embedding or CANDE contrast.</source>
        <translation>この実行には識別器がありません。識別器、CANDE 埋め込み、
CANDE 対照のいずれかの実行を選んでください。</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>推定結果</translation>
    </message>
    <message>
        <source>Samples of %1 named %2: %3</source>
        <translation>%1 のサンプルを %2 と推定: %3</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1 から %2 まで: %3</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>%1, unit %2: %3</source>
        <translation>%1、ユニット %2: %3</translation>
    </message>
    <message>
        <source>This method is not trained in steps.</source>
        <translation>この手法は、ステップ単位では学習しません。</translation>
    </message>
    <message>
        <source>This run has no latent space, or no samples here.</source>
        <translation>この実行には潜在空間がないか、該当するサンプルがありません。</translation>
    </message>
    <message>
        <source>There is one context only.</source>
        <translation>コンテキストが 1 つしかありません。</translation>
    </message>
    <message>
        <source>The run has no test samples.</source>
        <translation>この実行にはテストサンプルがありません。</translation>
    </message>
    <message>
        <source>There is no normal sample to show.</source>
        <translation>表示できる正常サンプルがありません。</translation>
    </message>
    <message>
        <source>Nearest normal</source>
        <translation>最近傍の正常</translation>
    </message>
    <message>
        <source>This Oddscope does not know such a figure.</source>
        <translation>この Oddscope は、この種類の図に対応していません。</translation>
    </message>
    <message>
        <source>It is drawn again once there are runs.</source>
        <translation>実行ができると、再び描画されます。</translation>
    </message>
    <message>
        <source>It is drawn again once %1 has trained.</source>
        <translation>%1 の学習が終わると、再び描画されます。</translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; is gone.</source>
        <translation>コンテキスト「%1」はなくなりました。</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; is gone or has changed.</source>
        <translation>サンプル「%1」はなくなったか、変更されています。</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>バンド</translation>
    </message>
    <message>
        <source>score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Part in the score</source>
        <translation>スコアへの寄与</translation>
    </message>
    <message>
        <source>Share of the score, in %</source>
        <translation>スコアへの寄与 (%)</translation>
    </message>
    <message>
        <source>%1: %2, not %3</source>
        <translation>%1: %2 (予測 %3)</translation>
    </message>
    <message>
        <source>Each cell&apos;s place in its column&apos;s range</source>
        <translation>列の値域における各セルの位置</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Predictive mean</source>
        <translation>予測平均</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>再構成</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Predictive deviation</source>
        <translation>予測標準偏差</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>再構成</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>novel</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>%1: %2 samples (%3), with the fingerprint %4.</source>
        <translation>%1: サンプル %2 件 (%3)、フィンガープリント %4。</translation>
    </message>
    <message>
        <source> (categories)</source>
        <translation> (カテゴリ)</translation>
    </message>
    <message>
        <source> Features: %1%2.</source>
        <translation> 特徴量: %1%2。</translation>
    </message>
    <message>
        <source> Problems in the data, which oddscope inspect lists: %1.</source>
        <translation> データの問題: %1 件 (oddscope inspect で一覧表示できます)。</translation>
    </message>
    <message>
        <source>Contexts and split</source>
        <translation>コンテキストと分割</translation>
    </message>
    <message>
        <source>The data&apos;s own test part is the test set.</source>
        <translation>データ自身のテスト区分をテストセットとします。</translation>
    </message>
    <message>
        <source>A fifth of the normal samples, drawn by seed, and all novel ones are the test set.</source>
        <translation>シードで抽出した正常サンプルの 5 分の 1 と、すべての異常サンプルをテストセットとします。</translation>
    </message>
    <message>
        <source>For each machine and SNR, all novel clips and equally many normal ones are the test set.</source>
        <translation>機械と SNR ごとに、すべての異常クリップと、同数の正常クリップをテストセットとします。</translation>
    </message>
    <message>
        <source>A fifth of each label, drawn by seed, is the test set, and the other novelties train without their labels.</source>
        <translation>シードで抽出した各ラベルの 5 分の 1 をテストセットとし、残りの異常はラベルなしで学習に使います。</translation>
    </message>
    <message>
        <source>Split: %1. %2 The label is the column %3.</source>
        <translation>分割: %1。%2 ラベルは列 %3 です。</translation>
    </message>
    <message>
        <source> Only %1 novel samples are used, drawn by seed.</source>
        <translation> 異常サンプルは、シードで抽出した %1 件だけを使います。</translation>
    </message>
    <message>
        <source> Left out: %1 %2.</source>
        <translation> 除外: %1 = %2。</translation>
    </message>
    <message>
        <source>The counts are those of seed 0.</source>
        <translation>件数はシード 0 のものです。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1 against %2. These two were picked for their ranks, which the p-values do not allow for.</source>
        <translation>%1 と %2 の比較です。この 2 つは順位に基づいて選んでおり、p 値はその選択を考慮していません。</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>このクリップ</translation>
    </message>
    <message>
        <source>A normal one: %1</source>
        <translation>正常クリップ: %1</translation>
    </message>
    <message>
        <source>The top novelties</source>
        <translation>上位の異常</translation>
    </message>
    <message>
        <source>The test samples that lie furthest past their thresholds, by %1.</source>
        <translation>%1 で、しきい値を最も大きく超えたテストサンプルです。</translation>
    </message>
    <message>
        <source>%1. %2 in %3. Score %4, threshold %5.</source>
        <translation>%1。%2 (%3)。スコア %4、しきい値 %5。</translation>
    </message>
    <message>
        <source> Review: %1. %2</source>
        <translation> レビュー: %1。%2</translation>
    </message>
    <message>
        <source>Settings, seeds and versions</source>
        <translation>設定、シード、バージョン</translation>
    </message>
    <message>
        <source>Oddscope %1 with LibTorch %2 on %3</source>
        <translation>Oddscope %1 (LibTorch %2、%3)</translation>
    </message>
    <message>
        <source>%1 Seeds: %2. Trained by %3.</source>
        <translation>%1 シード: %2。学習環境: %3。</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>再現手順</translation>
    </message>
    <message>
        <source>There are no results to report.</source>
        <translation>レポートにする結果がありません。</translation>
    </message>
    <message>
        <source>Novelty detection in %1</source>
        <translation>%1 の異常検知</translation>
    </message>
    <message>
        <source>Written by Oddscope %1 on %2.</source>
        <translation>%2 に Oddscope %1 で作成。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>図 %1. %2</translation>
    </message>
    <message>
        <source>%1 as mean ± standard deviation over seeds; the best is bold. Methods are ranked within each context, 1 for the best, and the ranks averaged. Individual AEs, the reference, and stopped runs are not ranked. </source>
        <translation>%1 のシード間の平均 ± 標準偏差で、太字が最良です。コンテキストごとに最良を 1 として手法を順位付けし、その順位を平均しています。基準である個別 AE と、停止した実行は順位付けしません。 </translation>
    </message>
    <message>
        <source>%1: the name of a report ends in .html or .pdf.</source>
        <translation>%1: レポートの名前は .html または .pdf で終わる必要があります。</translation>
    </message>
    <message>
        <source>Discriminator, cross-entropy</source>
        <translation>識別器、交差エントロピー</translation>
    </message>
    <message>
        <source>Autoencoder, squared error</source>
        <translation>オートエンコーダー、二乗誤差</translation>
    </message>
    <message>
        <source>ELBO</source>
        <translation>ELBO</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>対数尤度</translation>
    </message>
    <message>
        <source>The same, held out</source>
        <translation>同 (検証用)</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 情報量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Nats a row</source>
        <translation>nat/行</translation>
    </message>
    <message>
        <source>average precision</source>
        <translation>平均適合率</translation>
    </message>
    <message>
        <source>It appears as a network trains,
if some test rows are novel.</source>
        <translation>テスト行に異常があれば、
ネットワークの学習中に表示されます。</translation>
    </message>
    <message>
        <source>Loss (fine dashes: training)</source>
        <translation>損失 (細かい破線: 学習)</translation>
    </message>
    <message>
        <source>, validation</source>
        <translation>、検証</translation>
    </message>
    <message>
        <source>, training</source>
        <translation>、学習</translation>
    </message>
    <message>
        <source>has changed since it was judged. Add it again.</source>
        <translation>判定後に変更されています。もう一度追加してください。</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未処理</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>dismissed</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The test is of %1 against %2.</source>
        <translation>%1 と %2 を比較する検定です。</translation>
    </message>
    <message>
        <source>● Normal</source>
        <translation>● 正常</translation>
    </message>
    <message>
        <source>◆ Novel</source>
        <translation>◆ 異常</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1、シード %2</translation>
    </message>
    <message>
        <source>It is drawn again once there are two runs to compare.</source>
        <translation>比較できる実行が 2 つそろうと、再び描画されます。</translation>
    </message>
    <message>
        <source>No label, passed</source>
        <translation>ラベルなし、非検出</translation>
    </message>
    <message>
        <source>No label, flagged</source>
        <translation>ラベルなし、検出</translation>
    </message>
    <message>
        <source>Rightly passed</source>
        <translation>正しく非検出</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>誤報率</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>見逃し</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>正しく検出</translation>
    </message>
</context>
<context>
    <name>oddscope::CaseScatter</name>
    <message>
        <source>Colours</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Lassoed</source>
        <translation>投げ縄選択</translation>
    </message>
    <message>
        <source>Lasso: drag around samples to list them. Shift and a drag do the same.</source>
        <translation>投げ縄: サンプルをドラッグで囲むと一覧表示します。Shift+ドラッグでも同じです。</translation>
    </message>
    <message>
        <source>Show all (Home)</source>
        <translation>全体を表示 (Home)</translation>
    </message>
    <message>
        <source>Flagged, score %1</source>
        <translation>検出、スコア %1</translation>
    </message>
    <message>
        <source>Passed, score %1</source>
        <translation>非検出、スコア %1</translation>
    </message>
    <message>
        <source>● normal or no label  ◆ novel. </source>
        <translation>● 正常またはラベルなし  ◆ 異常。 </translation>
    </message>
    <message>
        <source>● normal  ◆ novel. </source>
        <translation>● 正常  ◆ 異常。 </translation>
    </message>
    <message>
        <source>Shown: %1 of %2, stratified by context and class. </source>
        <translation>%2 件中 %1 件を表示 (コンテキストとクラスで層化)。 </translation>
    </message>
</context>
<context>
    <name>oddscope::CheckMenu</name>
    <message>
        <source>%1: %2 </source>
        <translation>%1: %2 </translation>
    </message>
</context>
<context>
    <name>oddscope::ClipView</name>
    <message>
        <source>Waveform, spectrograms and error</source>
        <translation>波形、スペクトログラム、誤差</translation>
    </message>
    <message>
        <source>Click to seek, and drag to loop. The left and right keys move by half a second.</source>
        <translation>クリックで再生位置を移動し、ドラッグでループします。左右キーで 0.5 秒ずつ移動します。</translation>
    </message>
    <message>
        <source>Waveform, peak %1</source>
        <translation>波形、ピーク %1</translation>
    </message>
    <message>
        <source>%1, dB over Hz</source>
        <translation>%1 (dB、縦軸 Hz)</translation>
    </message>
    <message>
        <source>Score over time, peak at %1 s and %2 Hz. Worst band: %3 Hz</source>
        <translation>スコア推移、ピーク %1 秒・%2 Hz。最悪バンド: %3 Hz</translation>
    </message>
    <message>
        <source>by band</source>
        <translation>帯域別</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>oddscope::ColumnTools</name>
    <message>
        <source>A context per</source>
        <translation>コンテキスト列</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Change columns</source>
        <translation>列の変更</translation>
    </message>
    <message>
        <source>Filter samples</source>
        <translation>サンプルの絞り込み</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>列なし</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Filtered by %1</source>
        <translation>%1 で絞り込み</translation>
    </message>
</context>
<context>
    <name>oddscope::ColumnsPanel</name>
    <message>
        <source>Numeric</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Categorical</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Click a role to change it</source>
        <translation>役割はクリックで変更できます</translation>
    </message>
    <message>
        <source>Change a column&apos;s role</source>
        <translation>列の役割の変更</translation>
    </message>
</context>
<context>
    <name>oddscope::ComparisonView</name>
    <message>
        <source>By method and context</source>
        <translation>手法・コンテキスト別</translation>
    </message>
    <message>
        <source>In each context</source>
        <translation>コンテキスト別</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV, a line per run and context</source>
        <translation>CSV (実行・コンテキストごとに 1 行)</translation>
    </message>
    <message>
        <source>Copy or save…</source>
        <translation>コピー/保存…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>%1 としてコピー</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>%1 として保存…</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>表の保存</translation>
    </message>
    <message>
        <source>Paired test</source>
        <translation>対応のある検定</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>Runs left out because they are outdated, damaged or were trained further: %1. The Train page lists them.</source>
        <translation>旧条件、破損、またはさらに学習した実行があるため除外した実行: %1 件。「学習」ページに一覧があります。</translation>
    </message>
    <message>
        <source>Two-sided. Seeds show whether a difference outlasts retraining on this data, and contexts whether it holds across them. Wilcoxon&apos;s test needs six pairs to get below 0.05.</source>
        <translation>両側検定です。シードの対はこのデータで再学習しても差が残るかを、コンテキストの対はコンテキストが変わっても差が保たれるかを示します。Wilcoxon 検定で 0.05 を下回るには 6 対が必要です。</translation>
    </message>
    <message>
        <source>The first method</source>
        <translation>1 つ目の手法</translation>
    </message>
    <message>
        <source>The second method</source>
        <translation>2 つ目の手法</translation>
    </message>
    <message>
        <source>Context discriminators</source>
        <translation>コンテキスト識別器</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>検証正解率</translation>
    </message>
</context>
<context>
    <name>oddscope::ConfusionMatrix</name>
    <message>
        <source>Flagged</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>非検出</translation>
    </message>
    <message>
        <source>%1. Click to list them.</source>
        <translation>%1。クリックすると一覧表示します。</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>サンプル: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ContextsPage</name>
    <message>
        <source>
And %1 more.</source>
        <translation>
ほか %1 件。</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Click a cell to make a class ● normal, ◆ novel or unused in that context.</source>
        <translation>セルをクリックして、そのコンテキストでのクラスを ● 正常、◆ 異常、未使用に切り替えます。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Go back to the contexts that this data started with.</source>
        <translation>このデータの最初のコンテキストに戻します。</translation>
    </message>
    <message>
        <source>Make one context of the selected ones. Ctrl-click selects several.</source>
        <translation>選択したコンテキストを 1 つに統合します。Ctrl+クリックで複数選択できます。</translation>
    </message>
    <message>
        <source>Reset contexts</source>
        <translation>コンテキストのリセット</translation>
    </message>
    <message>
        <source>Most novelties</source>
        <translation>異常の上限数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Use only so many of the novel samples, drawn anew by each run&apos;s seed. 0 uses all.</source>
        <translation>異常サンプルをこの件数だけ使います。実行ごとにシードで抽出し直します。0 にするとすべて使います。</translation>
    </message>
    <message>
        <source>Novelties</source>
        <translation>異常数</translation>
    </message>
    <message>
        <source>Limit novelties</source>
        <translation>異常数の制限</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>テスト用</translation>
    </message>
    <message>
        <source>The data&apos;s own</source>
        <translation>データの区分どおり</translation>
    </message>
    <message>
        <source>A random fifth</source>
        <translation>ランダムに 1/5</translation>
    </message>
    <message>
        <source>As many normal as novel (MIMII)</source>
        <translation>正常と異常が同数 (MIMII)</translation>
    </message>
    <message>
        <source>Contaminated: novelties train too</source>
        <translation>混入あり: 異常も学習に使用</translation>
    </message>
    <message>
        <source>Change test set</source>
        <translation>テストセットの変更</translation>
    </message>
    <message>
        <source>Add context</source>
        <translation>コンテキストの追加</translation>
    </message>
    <message>
        <source>Remove context</source>
        <translation>コンテキストの削除</translation>
    </message>
    <message>
        <source>Merge contexts</source>
        <translation>コンテキストの統合</translation>
    </message>
    <message>
        <source>● Normal in %1</source>
        <translation>● %1 の正常</translation>
    </message>
    <message>
        <source>◆ Novel in %1</source>
        <translation>◆ %1 の異常</translation>
    </message>
    <message>
        <source>Click a cell in this context&apos;s row to make a class normal.</source>
        <translation>このコンテキストの行のセルをクリックすると、クラスが正常になります。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Normal examples</source>
        <translation>正常の例</translation>
    </message>
    <message>
        <source>Novel examples</source>
        <translation>異常の例</translation>
    </message>
    <message>
        <source>Click a cell until it shows ◆ to make its class novel.</source>
        <translation>セルが ◆ になるまでクリックすると、そのクラスが異常になります。</translation>
    </message>
</context>
<context>
    <name>oddscope::ContextsView</name>
    <message>
        <source>Which context the discriminator names for held-out samples</source>
        <translation>検証用サンプルに対して識別器が推定したコンテキスト</translation>
    </message>
    <message>
        <source>FiLM</source>
        <translation>FiLM</translation>
    </message>
    <message>
        <source>Mean score under each context</source>
        <translation>各コンテキストでの平均スコア</translation>
    </message>
    <message>
        <source>Distances between contexts</source>
        <translation>コンテキスト間の距離</translation>
    </message>
    <message>
        <source>Comparing the contexts…</source>
        <translation>コンテキストを比較中…</translation>
    </message>
    <message>
        <source>There is one context only.
Add more on the Contexts page.</source>
        <translation>コンテキストが 1 つしかありません。
「コンテキスト」ページで追加してください。</translation>
    </message>
    <message>
        <source>Mean score under each context, of up to %1 held-out samples</source>
        <translation>各コンテキストでの平均スコア (検証用 最大 %1 件)</translation>
    </message>
    <message>
        <source>Distances between the contexts&apos; embeddings; 1 is the farthest</source>
        <translation>コンテキストの埋め込み間の距離 (最も遠いものが 1)</translation>
    </message>
    <message>
        <source>Distances between the contexts&apos; gammas and betas; 1 is the farthest</source>
        <translation>コンテキストのガンマとベータ間の距離 (最も遠いものが 1)</translation>
    </message>
    <message>
        <source>%1, gamma</source>
        <translation>%1、ガンマ</translation>
    </message>
    <message>
        <source>%1, beta</source>
        <translation>%1、ベータ</translation>
    </message>
    <message>
        <source>Layer and parameter</source>
        <translation>層とパラメーター</translation>
    </message>
    <message>
        <source>The contexts could not be compared.</source>
        <translation>コンテキストを比較できませんでした。</translation>
    </message>
</context>
<context>
    <name>oddscope::CurvesView</name>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision-recall</source>
        <translation>適合率-再現率</translation>
    </message>
    <message>
        <source>All seeds</source>
        <translation>全シード</translation>
    </message>
    <message>
        <source>This run&apos;s seed</source>
        <translation>この実行のシード</translation>
    </message>
    <message>
        <source>Working out the curves…</source>
        <translation>曲線を計算中…</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1 [95% bootstrap interval]. A band spans the seeds.</source>
        <translation>%1 [95% ブートストラップ区間]。帯はシード間の範囲です。</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均適合率</translation>
    </message>
    <message>
        <source>Kind of curve</source>
        <translation>曲線の種類</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The curves could not be worked out.</source>
        <translation>曲線を計算できませんでした。</translation>
    </message>
</context>
<context>
    <name>oddscope::DataPage</name>
    <message>
        <source>images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>for training</source>
        <translation>学習用</translation>
    </message>
    <message>
        <source>for testing</source>
        <translation>テスト用</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>missing cells</source>
        <translation>欠損セル</translation>
    </message>
    <message>
        <source>bands</source>
        <translation>バンド</translation>
    </message>
    <message>
        <source>of sound</source>
        <translation>総再生時間</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>sample rate</source>
        <translation>標本化周波数</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1 (場所: %2)</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>選択中: %1</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Select a value to see only its samples.</source>
        <translation>値を選ぶと、そのサンプルだけを表示します。</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>サンプル: %1</translation>
    </message>
    <message>
        <source>This part has no sample of this class.</source>
        <translation>この区分に、このクラスのサンプルはありません。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Samples by value</source>
        <translation>値ごとのサンプル数</translation>
    </message>
</context>
<context>
    <name>oddscope::DecisionKeeper</name>
    <message>
        <source>Pin figure</source>
        <translation>図のピン留め</translation>
    </message>
</context>
<context>
    <name>oddscope::DecodingPanel</name>
    <message>
        <source>How fast the model&apos;s output changes along it: its inverse length scale, as training learned it.</source>
        <translation>その方向でモデルの出力が変化する速さ (学習で得た長さスケールの逆数) です。</translation>
    </message>
    <message>
        <source>Relevance of each band</source>
        <translation>各バンドの関連度</translation>
    </message>
    <message>
        <source>Relevance of each pixel</source>
        <translation>各ピクセルの関連度</translation>
    </message>
    <message>
        <source>Nothing to decode</source>
        <translation>デコード対象なし</translation>
    </message>
    <message>
        <source>Latent</source>
        <translation>潜在</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>関連度</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>デコード</translation>
    </message>
</context>
<context>
    <name>oddscope::DeviceChooser</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic uses the GPUs if there are any.</source>
        <translation>「自動」は、GPU があればそれを使います。</translation>
    </message>
</context>
<context>
    <name>oddscope::Document</name>
    <message>
        <source>Results appear here as soon as the first run has finished.</source>
        <translation>最初の実行が完了すると、ここに結果が表示されます。</translation>
    </message>
    <message>
        <source>There are no results yet. Train a method, and they appear here.</source>
        <translation>結果はまだありません。手法を学習すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>The data, contexts or split have changed since the runs trained. Train again, or undo the change.</source>
        <translation>学習後にデータ、コンテキスト、または分割が変更されています。再学習するか、変更を元に戻してください。</translation>
    </message>
    <message>
        <source>Change from outside</source>
        <translation>外部からの変更</translation>
    </message>
</context>
<context>
    <name>oddscope::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Latent space</source>
        <translation>潜在空間</translation>
    </message>
    <message>
        <source>Two runs</source>
        <translation>実行比較</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>時間推移</translation>
    </message>
    <message>
        <source>Select one in the gallery or on a map to see what the model makes of it.</source>
        <translation>ギャラリーやマップでサンプルを選ぶと、モデルの見方を確認できます。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Save this run with its thresholds as one file, with which `oddscope score` judges new data.</source>
        <translation>この実行をしきい値とともに 1 つのファイルに保存します。`oddscope score` で新しいデータの判定に使えます。</translation>
    </message>
    <message>
        <source>Save the confirmed, dismissed and annotated samples as CSV.</source>
        <translation>確定、却下、またはメモを付けたサンプルを CSV で保存します。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>モデルの書き出し</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>モデル (*.safetensors)</translation>
    </message>
    <message>
        <source>Export marks</source>
        <translation>マークの書き出し</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 マーク</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Export marks…</source>
        <translation>マーク出力…</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>モデル出力…</translation>
    </message>
</context>
<context>
    <name>oddscope::ExportDialog</name>
    <message>
        <source>Export figure</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>CSV of the numbers</source>
        <translation>数値の CSV</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>図をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>図の保存</translation>
    </message>
    <message>
        <source>Preview in greyscale</source>
        <translation>グレーでプレビュー</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>cannot be written in that format. Use %1.</source>
        <translation>この形式では書き込めません。%1 を使ってください。</translation>
    </message>
</context>
<context>
    <name>oddscope::FeaturesPanel</name>
    <message>
        <source>Preset…</source>
        <translation>プリセット…</translation>
    </message>
    <message>
        <source>Runs made with other settings become outdated, and count again if you go back to those.</source>
        <translation>他の設定で作成した実行は旧条件になります。設定を戻すと再び有効になります。</translation>
    </message>
    <message>
        <source>Log-mel features</source>
        <translation>対数メル特徴量</translation>
    </message>
    <message>
        <source>Apply to all clips</source>
        <translation>全クリップに適用</translation>
    </message>
</context>
<context>
    <name>oddscope::FigureMenu</name>
    <message>
        <source>Export, copy or pin this figure</source>
        <translation>この図の書き出し、コピー、ピン留め</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>Pin to report</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>&amp;Pin to report</source>
        <translation>レポートにピン留め(&amp;P)</translation>
    </message>
    <message>
        <source>Pinned to the Report page</source>
        <translation>「レポート」ページにピン留めしました</translation>
    </message>
</context>
<context>
    <name>oddscope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Only these are counted and listed. Click to go back to all test samples.</source>
        <translation>これらだけを集計・表示しています。クリックすると全テストサンプルに戻ります。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Words from names, values and notes, or terms such as class=7 and &quot;amount&gt;5000&quot;.</source>
        <translation>名前、値、メモに含まれる語、または class=7 や &quot;amount&gt;5000&quot; のような条件。</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>高スコア順</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>低スコア順</translation>
    </message>
    <message>
        <source>Near threshold</source>
        <translation>しきい値付近</translation>
    </message>
    <message>
        <source>As in the data</source>
        <translation>データ順</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 順</translation>
    </message>
    <message>
        <source>Marks on other samples: %1. The export has all.</source>
        <translation>他のサンプルのマーク: %1 件。出力にはすべて含まれます。</translation>
    </message>
    <message>
        <source>No sample matches. List all, clear the search, or choose another context.</source>
        <translation>該当するサンプルはありません。すべて表示するか、検索をクリアするか、別のコンテキストを選んでください。</translation>
    </message>
    <message>
        <source>Which samples to list</source>
        <translation>表示するサンプル</translation>
    </message>
    <message>
        <source>Their order</source>
        <translation>並び順</translation>
    </message>
</context>
<context>
    <name>oddscope::HistoryView</name>
    <message>
        <source>Test average precision while training, mean of seeds. It never chooses a model.</source>
        <translation>学習中のテスト平均適合率 (シード平均)。モデルの選択には使いません。</translation>
    </message>
    <message>
        <source>Test log-likelihood while training, mean of seeds</source>
        <translation>学習中のテスト対数尤度 (シード平均)</translation>
    </message>
    <message>
        <source>Only DGPs, VAEs and NADE are measured as they train, and on a table any network.</source>
        <translation>学習中に測定されるのは、DGP、VAE、NADE (表では任意のネットワーク) だけです。</translation>
    </message>
</context>
<context>
    <name>oddscope::Inspection</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>oddscope::Inspector</name>
    <message>
        <source>Open the project that this model trained in to see its nearest normal samples.</source>
        <translation>近傍の正常サンプルを見るには、このモデルを学習したプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>No sample selected</source>
        <translation>サンプル未選択</translation>
    </message>
    <message>
        <source>, flagged</source>
        <translation>、検出</translation>
    </message>
    <message>
        <source>, passed</source>
        <translation>、非検出</translation>
    </message>
    <message>
        <source>
Score %1, threshold %2
</source>
        <translation>
スコア %1、しきい値 %2
</translation>
    </message>
    <message>
        <source>Above %1 of held-out samples (%2)</source>
        <translation>検証用サンプル (%2 件) の %1 より高い値</translation>
    </message>
    <message>
        <source>Above %1 of held-out normal samples (%2)</source>
        <translation>検証用正常サンプル (%2 件) の %1 より高い値</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>近傍</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>デコード</translation>
    </message>
</context>
<context>
    <name>oddscope::LatentView</name>
    <message>
        <source>Latent space</source>
        <translation>潜在空間</translation>
    </message>
    <message>
        <source>Ellipses of two posterior deviations, around up to 400 of the samples.</source>
        <translation>最大 400 件のサンプルに、事後標準偏差の 2 倍の楕円を描きます。</translation>
    </message>
    <message>
        <source>What the plane through the selected sample decodes to. A table&apos;s row is a bar for each column.</source>
        <translation>選択したサンプルを通る平面のデコード結果です。表の行は、列ごとの棒で表します。</translation>
    </message>
    <message>
        <source>Otherwise only the test samples are shown.</source>
        <translation>オフの場合は、テストサンプルだけを表示します。</translation>
    </message>
    <message>
        <source>Placing the samples…</source>
        <translation>サンプルを配置中…</translation>
    </message>
    <message>
        <source>Latent %1</source>
        <translation>潜在 %1</translation>
    </message>
    <message>
        <source>This run has no latent space.
Choose a DGP of two layers or more, or a VAE.</source>
        <translation>この実行には潜在空間がありません。
2 層以上の DGP か、VAE を選んでください。</translation>
    </message>
    <message>
        <source>This context has no test samples.
Show the training samples too.</source>
        <translation>このコンテキストにはテストサンプルがありません。
学習サンプルも表示してください。</translation>
    </message>
    <message>
        <source>Drag to decode.</source>
        <translation>ドラッグでデコードします。</translation>
    </message>
    <message>
        <source>Decoded at %1, %2</source>
        <translation>座標 %1, %2 のデコード</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確かさ</translation>
    </message>
    <message>
        <source>Decodings</source>
        <translation>デコード</translation>
    </message>
    <message>
        <source>Training too</source>
        <translation>学習用も表示</translation>
    </message>
    <message>
        <source>The samples could not be placed.</source>
        <translation>サンプルを配置できませんでした。</translation>
    </message>
</context>
<context>
    <name>oddscope::LayoutForm</name>
    <message>
        <source>Single column</source>
        <translation>1 段幅</translation>
    </message>
    <message>
        <source>Double column</source>
        <translation>2 段幅</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Width, height</source>
        <translation>幅、高さ</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Print: also reads in greyscale</source>
        <translation>印刷用: グレーでも判別可</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Of a PNG, and of the images and dense dots in a PDF or an SVG.</source>
        <translation>PNG と、PDF や SVG 内の画像および密な点の解像度。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Label below</source>
        <translation>横軸ラベル</translation>
    </message>
    <message>
        <source>Label beside</source>
        <translation>縦軸ラベル</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Beside the axes</source>
        <translation>グラフの横</translation>
    </message>
    <message>
        <source>Below the axes</source>
        <translation>グラフの下</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Show what is selected</source>
        <translation>選択項目を表示</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>In a file or a copy. A pinned figure has no selection.</source>
        <translation>ファイルやコピーに反映されます。ピン留めした図には選択がありません。</translation>
    </message>
</context>
<context>
    <name>oddscope::MainWindow</name>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Runs are still training. Finished runs are saved; the others would be cancelled.</source>
        <translation>学習中の実行があります。完了した実行は保存済みですが、それ以外はキャンセルされます。</translation>
    </message>
    <message>
        <source>Your last changes could not be saved, and would be lost.</source>
        <translation>最後の変更を保存できなかったため、その変更は失われます。</translation>
    </message>
    <message>
        <source>A folder is being watched. Its new files would get no verdict.</source>
        <translation>フォルダーを監視中です。新しいファイルは判定されなくなります。</translation>
    </message>
    <message>
        <source>A file is still being written, and would be dropped.</source>
        <translation>書き込み中のファイルがあり、破棄されます。</translation>
    </message>
    <message>
        <source>Leave the project</source>
        <translation>プロジェクトを閉じる</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>作業を続行</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project with this data</source>
        <translation>このデータで新規プロジェクト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open folder or project…</source>
        <translation>フォルダーまたはプロジェクトを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;table or zip…</source>
        <translation>表または zip を開く(&amp;T)…</translation>
    </message>
    <message>
        <source>Open &amp;model file…</source>
        <translation>モデルファイルを開く(&amp;M)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>Show the project&apos;s &amp;folder</source>
        <translation>プロジェクトのフォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>この一覧をクリア(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>環境設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>スタートページ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>ログ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Oddscope</source>
        <translation>Oddscope について(&amp;A)</translation>
    </message>
    <message>
        <source>Read this way, the table has other columns. Your roles and contexts would be lost.</source>
        <translation>この読み方では表の列が変わります。設定した役割とコンテキストは失われます。</translation>
    </message>
</context>
<context>
    <name>oddscope::ManualWindow</name>
    <message>
        <source>Manual, in English</source>
        <translation>マニュアル (英語)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>先頭ページ</translation>
    </message>
</context>
<context>
    <name>oddscope::MapView</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Otherwise only the test samples are shown.</source>
        <translation>オフの場合は、テストサンプルだけを表示します。</translation>
    </message>
    <message>
        <source>Seed of t-SNE</source>
        <translation>t-SNE のシード</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>シード </translation>
    </message>
    <message>
        <source>The samples could not be placed.</source>
        <translation>サンプルを配置できませんでした。</translation>
    </message>
    <message>
        <source>Placing the samples…</source>
        <translation>サンプルを配置中…</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>ボトルネック</translation>
    </message>
    <message>
        <source>Latent</source>
        <translation>潜在</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Stopped at step %1 of %2.</source>
        <translation>ステップ %1 / %2 で停止しました。</translation>
    </message>
    <message>
        <source>Step %1 of %2…</source>
        <translation>ステップ %1 / %2…</translation>
    </message>
    <message>
        <source>Each context has its own autoencoder, so compare places only within one.</source>
        <translation>オートエンコーダーはコンテキストごとに異なるため、位置は同じコンテキスト内でのみ比較してください。</translation>
    </message>
    <message>
        <source>✕ a context&apos;s mean. </source>
        <translation>✕ コンテキストの平均。 </translation>
    </message>
    <message>
        <source>Scroll to zoom in to thumbnails.</source>
        <translation>スクロールでサムネイルまで拡大できます。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空間</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Training too</source>
        <translation>学習用も表示</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>oddscope::MarkBar</name>
    <message>
        <source>It really is novel. This changes no label and no metric.</source>
        <translation>実際に異常です。ラベルや指標は変わりません。</translation>
    </message>
    <message>
        <source>Nothing is wrong with it. This changes no label and no metric.</source>
        <translation>問題はありません。ラベルや指標は変わりません。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Add a note (A)</source>
        <translation>メモを追加 (A)</translation>
    </message>
    <message>
        <source>Clear mark</source>
        <translation>マークの解除</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>メモの記入</translation>
    </message>
    <message>
        <source>Confirm (C)</source>
        <translation>確定 (C)</translation>
    </message>
    <message>
        <source>Dismiss (D)</source>
        <translation>却下 (D)</translation>
    </message>
</context>
<context>
    <name>oddscope::ModelChooser</name>
    <message>
        <source>Open a model file</source>
        <translation>モデルファイルを開く</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>モデル (*.safetensors)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>%1 (outdated)</source>
        <translation>%1 (旧条件)</translation>
    </message>
</context>
<context>
    <name>oddscope::NearestPanel</name>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Nearest normal samples, with their distances</source>
        <translation>近傍の正常サンプルとその距離</translation>
    </message>
    <message>
        <source>Normal training samples, by distance. Double-click to inspect one.</source>
        <translation>距離順の正常な学習サンプルです。ダブルクリックで詳細を表示します。</translation>
    </message>
    <message>
        <source>Searching the training samples…</source>
        <translation>学習サンプルを検索中…</translation>
    </message>
    <message>
        <source>Nearest normal</source>
        <translation>最近傍の正常</translation>
    </message>
    <message>
        <source>This context was added later, so the project does not have its samples.</source>
        <translation>このコンテキストは後から追加されたため、プロジェクトにそのサンプルがありません。</translation>
    </message>
    <message>
        <source>This context has no other normal training sample.</source>
        <translation>このコンテキストには、ほかに正常な学習サンプルがありません。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>隔たり</translation>
    </message>
</context>
<context>
    <name>oddscope::NewContextDialog</name>
    <message>
        <source>Add a context</source>
        <translation>コンテキストの追加</translation>
    </message>
    <message>
        <source>From the samples&apos; path or columns</source>
        <translation>サンプルのパスや列から取得</translation>
    </message>
    <message>
        <source>Normal samples</source>
        <translation>正常サンプル</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイル追加…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>フォルダー追加…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Drop or add normal samples of the new context: at least 3, and 19 or more for a false-alarm rate of 5%. Any that are labelled as novel are left out. The other contexts keep their scores. The outcome is a model file.</source>
        <translation>新しいコンテキストの正常サンプルをドロップまたは追加してください。最低 3 件、誤報率 5% には 19 件以上が必要です。異常のラベルが付いたものは除外されます。他のコンテキストのスコアは変わりません。結果はモデルファイルになります。</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>モデルの保存</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>モデル (*.safetensors)</translation>
    </message>
    <message>
        <source>Learn and save…</source>
        <translation>学習して保存…</translation>
    </message>
</context>
<context>
    <name>oddscope::Opener</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロード中</translation>
    </message>
    <message>
        <source>Making a project</source>
        <translation>プロジェクトを作成中</translation>
    </message>
    <message>
        <source>Making features</source>
        <translation>特徴量を作成中</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>表を読み込み中</translation>
    </message>
</context>
<context>
    <name>oddscope::Page</name>
    <message>
        <source>Go to Train</source>
        <translation>学習へ移動</translation>
    </message>
</context>
<context>
    <name>oddscope::PinBoard</name>
    <message>
        <source>Nothing is pinned, so a report gets a standard set of figures.
To choose your own, use the button in the corner of any figure.</source>
        <translation>ピン留めした図がないため、レポートには標準の図一式が入ります。
自分で選ぶには、各図の隅にあるボタンを使ってください。</translation>
    </message>
</context>
<context>
    <name>oddscope::PinCard</name>
    <message>
        <source>Caption</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Remove from the report</source>
        <translation>レポートから削除</translation>
    </message>
    <message>
        <source>Remove figure</source>
        <translation>図の削除</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>図 %1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>Move figure</source>
        <translation>図の移動</translation>
    </message>
    <message>
        <source>Change caption</source>
        <translation>説明文の変更</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <translation>レイアウトを保持</translation>
    </message>
    <message>
        <source>Change layout</source>
        <translation>レイアウトの変更</translation>
    </message>
    <message>
        <source>Layout and export…</source>
        <translation>レイアウトと出力…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
</context>
<context>
    <name>oddscope::Player</name>
    <message>
        <source>There is no sound device, so nothing can be played.</source>
        <translation>サウンドデバイスがないため、再生できません。</translation>
    </message>
    <message>
        <source>The sound device does not play this sound.</source>
        <translation>サウンドデバイスでこの音を再生できません。</translation>
    </message>
</context>
<context>
    <name>oddscope::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>システムに従う</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Of the window, and of the figures and reports that it exports.</source>
        <translation>ウィンドウと、書き出す図やレポートの言語。</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (AI モデル翻訳)</translation>
    </message>
    <message>
        <source>The language changes when Oddscope next starts.</source>
        <translation>言語は、Oddscope の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Past this, the features that were used longest ago go. They are made again when needed.</source>
        <translation>これを超えると、最も長く使われていない特徴量から削除されます。必要になれば再作成されます。</translation>
    </message>
    <message>
        <source>Clear the cache</source>
        <translation>キャッシュを消去</translation>
    </message>
    <message>
        <source>Cache of sound features</source>
        <translation>音の特徴量のキャッシュ</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>サイズ上限</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>使用中: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::QueueBar</name>
    <message>
        <source>Saves to %1</source>
        <translation>保存先: %1</translation>
    </message>
    <message>
        <source>Nothing is training</source>
        <translation>学習中の実行なし</translation>
    </message>
    <message>
        <source>; %1 failed, see the Train page</source>
        <translation>、失敗 %1 件 (「学習」ページを参照)</translation>
    </message>
</context>
<context>
    <name>oddscope::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出し中…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>レポートを %1 に保存しました。</translation>
    </message>
    <message>
        <source>%1 report…</source>
        <translation>%1 レポート…</translation>
    </message>
    <message>
        <source>The whole experiment in one file: data, settings, tables, figures and the top novelties.</source>
        <translation>データ、設定、表、図、上位の異常を含む実験全体を 1 つのファイルにまとめます。</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートの保存</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 レポート</translation>
    </message>
    <message>
        <source>Each run&apos;s submission files are in %1.</source>
        <translation>各実行の提出ファイルを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Mean of the SNRs</source>
        <translation>SNR の平均</translation>
    </message>
    <message>
        <source>Both domains</source>
        <translation>両ドメイン</translation>
    </message>
    <message>
        <source>Pinned figures (%1)</source>
        <translation>ピン留めした図 (%1)</translation>
    </message>
    <message>
        <source>SNR or domain</source>
        <translation>SNR/ドメイン</translation>
    </message>
    <message>
        <source>Write submission files</source>
        <translation>提出ファイルを出力</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
</context>
<context>
    <name>oddscope::RequestPanel</name>
    <message>
        <source>A rough estimate of the time, and of the memory needed beyond the data.</source>
        <translation>所要時間と、データ以外に必要なメモリの概算です。</translation>
    </message>
    <message>
        <source>These runs exist already. Add seeds or change a setting for new ones.</source>
        <translation>これらの実行は既にあります。新しく作るには、シードを増やすか設定を変更してください。</translation>
    </message>
    <message>
        <source>Skipped %1 of the runs: they exist already.</source>
        <translation>%1 件の実行は既にあるため、スキップしました。</translation>
    </message>
    <message>
        <source>Beyond the papers</source>
        <translation>論文以外の手法</translation>
    </message>
    <message>
        <source>Each seed is another run of each method. Two or more give a deviation.</source>
        <translation>シードごとに各手法を 1 回ずつ実行します。2 つ以上で標準偏差が得られます。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>論文</translation>
    </message>
    <message>
        <source>Fills in the settings below. The CANDE paper&apos;s take about a hundred times as long.</source>
        <translation>下の設定を一括入力します。CANDE 論文の設定では、約 100 倍の時間がかかります。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード数</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>CANDE and its baselines</source>
        <translation>CANDE とベースライン</translation>
    </message>
    <message>
        <source>Deep Gaussian processes and rivals</source>
        <translation>深層ガウス過程と比較手法</translation>
    </message>
    <message>
        <source>CANDE paper comparison</source>
        <translation>CANDE 論文の比較</translation>
    </message>
    <message>
        <source>DGP paper comparison</source>
        <translation>DGP 論文の比較</translation>
    </message>
    <message>
        <source>Tick the seven methods that the paper compares.</source>
        <translation>論文で比較されている 7 つの手法を選択します。</translation>
    </message>
    <message>
        <source>Tick the twelve methods of the paper&apos;s table, with its five seeds.</source>
        <translation>論文の表にある 12 の手法を、論文と同じ 5 シードで選択します。</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>手法を 1 つ以上選択してください。</translation>
    </message>
    <message>
        <source>Train %1 runs</source>
        <translation>%1 件を学習</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
</context>
<context>
    <name>oddscope::RowTable</name>
    <message>
        <source>missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>oddscope::RunDetails</name>
    <message>
        <source>Discriminator accuracy %1%</source>
        <translation>識別器の正解率 %1%</translation>
    </message>
    <message>
        <source>On the test rows, for display only</source>
        <translation>テスト行での値 (表示のみ)</translation>
    </message>
    <message>
        <source>Input and reconstruction</source>
        <translation>入力と再構成</translation>
    </message>
    <message>
        <source>This method is not trained in steps.</source>
        <translation>この手法は、ステップ単位では学習しません。</translation>
    </message>
    <message>
        <source>The curves appear as a run trains.</source>
        <translation>学習が進むと曲線が表示されます。</translation>
    </message>
    <message>
        <source>Training objective</source>
        <translation>学習の目的関数</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>検証損失</translation>
    </message>
    <message>
        <source>This run is outdated: the data, contexts or split have changed.</source>
        <translation>この実行は旧条件です。データ、コンテキスト、または分割が変更されています。</translation>
    </message>
    <message>
        <source>Held-out samples appear here as the autoencoder learns to rebuild them.</source>
        <translation>オートエンコーダーが再構成を学習するにつれ、検証用サンプルがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>oddscope::RunListModel</name>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 ステップ</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>旧条件</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止済み</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>取消済み</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>停止処理中</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習中</translation>
    </message>
</context>
<context>
    <name>oddscope::RunListPanel</name>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>End the selected runs now, and keep and score their best weights so far.</source>
        <translation>選択した実行を今すぐ終了し、これまでで最良の重みを保持してスコアを計算します。</translation>
    </message>
    <message>
        <source>End the selected runs without a result. A long one goes on from its last checkpoint if you train it again.</source>
        <translation>選択した実行を、結果を残さずに終了します。長い実行は、再び学習すると最後のチェックポイントから再開します。</translation>
    </message>
    <message>
        <source>Move the selected runs to the project&apos;s trash folder.</source>
        <translation>選択した実行を、プロジェクトの trash フォルダーに移動します。</translation>
    </message>
    <message>
        <source>Tick methods on the left and press Train.</source>
        <translation>左で手法を選択し、「学習」を押してください。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>停止して保持</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Restore a removed run</source>
        <translation>削除した実行を復元</translation>
    </message>
</context>
<context>
    <name>oddscope::SchemeModel</name>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Test
normal</source>
        <translation>テスト
正常</translation>
    </message>
    <message>
        <source>Test
novel</source>
        <translation>テスト
異常</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>クラスの変更</translation>
    </message>
    <message>
        <source>Rename context</source>
        <translation>コンテキスト名の変更</translation>
    </message>
    <message>
        <source>Change class everywhere</source>
        <translation>クラスの一括変更</translation>
    </message>
    <message>
        <source>Unused. Click to make it normal.</source>
        <translation>未使用。クリックすると正常になります。</translation>
    </message>
    <message>
        <source>Normal. Click to make it novel.</source>
        <translation>正常。クリックすると異常になります。</translation>
    </message>
    <message>
        <source>Novel. Click to leave it unused.</source>
        <translation>異常。クリックすると未使用になります。</translation>
    </message>
    <message>
        <source>Click a class to change it in every context.</source>
        <translation>クラスをクリックすると、すべてのコンテキストで変更されます。</translation>
    </message>
</context>
<context>
    <name>oddscope::Scope</name>
    <message>
        <source>Move threshold</source>
        <translation>しきい値の移動</translation>
    </message>
    <message>
        <source>Set thresholds by rate</source>
        <translation>誤報率によるしきい値設定</translation>
    </message>
</context>
<context>
    <name>oddscope::SettingsForm</name>
    <message>
        <source>each method&apos;s own</source>
        <translation>手法ごとの値</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
</context>
<context>
    <name>oddscope::SideBySide</name>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>%1
in dB</source>
        <translation>%1
(dB)</translation>
    </message>
</context>
<context>
    <name>oddscope::StartPage</name>
    <message>
        <source>Find what is novel in its context, and see why.</source>
        <translation>コンテキストに照らして異常を見つけ、その理由を確かめます。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Open a data folder or a project</source>
        <translation>データフォルダーまたはプロジェクトを開く</translation>
    </message>
    <message>
        <source>Open a table or an archive</source>
        <translation>表またはアーカイブを開く</translation>
    </message>
    <message>
        <source>Tables and archives (*.%1 *.zip)</source>
        <translation>表とアーカイブ (*.%1 *.zip)</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>%1 に戻る</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>Downloaded archives open together.</source>
        <translation>ダウンロード済みのアーカイブは、まとめて開きます。</translation>
    </message>
    <message>
        <source>Download %1 and open</source>
        <translation>%1 を取得して開く</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>例を開く</translation>
    </message>
    <message>
        <source>Drop data or a project here</source>
        <translation>データやプロジェクトをここにドロップ</translation>
    </message>
    <message>
        <source>Sounds, MIMII, DCASE, zips, PNG or JPEG images, MNIST&apos;s format, CSV, ARFF or NumPy arrays</source>
        <translation>音、MIMII、DCASE、zip、PNG・JPEG 画像、MNIST 形式、CSV、ARFF、NumPy 配列</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open table or zip…</source>
        <translation>表や zip を開く…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>%1 の現在の場所を指定してください</translation>
    </message>
    <message>
        <source>%1   in %2</source>
        <translation>%1   (%2)</translation>
    </message>
    <message>
        <source>Locate the data…</source>
        <translation>データの場所を指定…</translation>
    </message>
</context>
<context>
    <name>oddscope::ThresholdView</name>
    <message>
        <source>ROC curves with thresholds</source>
        <translation>ROC 曲線としきい値</translation>
    </message>
    <message>
        <source>Score distributions with thresholds</source>
        <translation>スコア分布としきい値</translation>
    </message>
    <message>
        <source>Sorting the scores…</source>
        <translation>スコアを並べ替え中…</translation>
    </message>
    <message>
        <source>False-alarm rate</source>
        <translation>誤報率</translation>
    </message>
    <message>
        <source>The share of new normal samples that a threshold may flag. Test samples have no part in it.</source>
        <translation>新しい正常サンプルのうち、しきい値で検出されてもよい割合です。テストサンプルは関与しません。</translation>
    </message>
    <message>
        <source>Go back to the thresholds that the false-alarm rate gives.</source>
        <translation>誤報率から決まるしきい値に戻します。</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>誤報率</translation>
    </message>
    <message>
        <source>ROC and AUC, all SNRs together</source>
        <translation>ROC と AUC (全 SNR 合算)</translation>
    </message>
    <message>
        <source>ROC and AUC</source>
        <translation>ROC と AUC</translation>
    </message>
    <message>
        <source>The threshold is your own.</source>
        <translation>しきい値は手動設定です。</translation>
    </message>
    <message>
        <source>Your own thresholds: %1 of %2.</source>
        <translation>手動のしきい値: %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>Too few held-out samples for this rate, so expect more false alarms.</source>
        <translation>この率には検証用サンプルが少なすぎるため、誤報が増える見込みです。</translation>
    </message>
    <message>
        <source>%1 of %2 contexts have too few held-out samples for this rate, so expect more.</source>
        <translation>%2 個中 %1 個のコンテキストで検証用サンプルが不足し、誤報が増える見込みです。</translation>
    </message>
    <message>
        <source>of held-out samples. Or drag a threshold.</source>
        <translation>検証用での割合。しきい値はドラッグ可能です。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>oddscope::Timeline</name>
    <message>
        <source>Score over time</source>
        <translation>スコアの推移</translation>
    </message>
    <message>
        <source>The scores appear here.</source>
        <translation>ここにスコアが表示されます。</translation>
    </message>
    <message>
        <source>Time of the file</source>
        <translation>ファイルの時刻</translation>
    </message>
    <message>
        <source>Sample, in order</source>
        <translation>サンプル (順番)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>しきい値 %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
</context>
<context>
    <name>oddscope::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Runs train in the background and are saved as they finish, so you can go on working.</source>
        <translation>学習はバックグラウンドで進み、完了した実行から保存されるので、作業を続けられます。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
</context>
<context>
    <name>oddscope::TwoRunsView</name>
    <message>
        <source>Score against score</source>
        <translation>スコア対スコア</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>List the samples that one run flags and the other passes.</source>
        <translation>一方の実行だけが検出したサンプルを一覧表示します。</translation>
    </message>
    <message>
        <source>Runs disagree</source>
        <translation>判定の不一致</translation>
    </message>
    <message>
        <source>Train a second method or seed to compare with.</source>
        <translation>比較するには、別の手法またはシードで学習してください。</translation>
    </message>
    <message>
        <source>Only this flags: %1</source>
        <translation>この実行のみ: %1</translation>
    </message>
    <message>
        <source>Only the other: %1</source>
        <translation>比較対象のみ: %1</translation>
    </message>
    <message>
        <source>Of these, this run is right on %1 and the other on %2.</source>
        <translation>このうち、この実行の正解は %1 件、比較対象は %2 件です。</translation>
    </message>
    <message>
        <source>The runs share only %1 of %2 test samples.</source>
        <translation>共通のテストサンプルは %2 件中 %1 件だけです。</translation>
    </message>
    <message>
        <source>The other run</source>
        <translation>比較対象の実行</translation>
    </message>
</context>
<context>
    <name>oddscope::VerdictList</name>
    <message>
        <source>◆ Novel</source>
        <translation>◆ 異常</translation>
    </message>
    <message>
        <source>● Normal</source>
        <translation>● 正常</translation>
    </message>
    <message>
        <source>The model chose the context that fits best.</source>
        <translation>最も適合するコンテキストをモデルが選びました。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>更新日時</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>oddscope::VerdictsPage</name>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Open a model file</source>
        <translation>モデルファイルを開く</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Automatic goes by an input&apos;s columns or path, or else takes the context that fits best.</source>
        <translation>「自動」は入力の列やパスから決め、決められなければ最も適合するコンテキストを使います。</translation>
    </message>
    <message>
        <source>Verdicts on new data need a model. Train a method, or drop a model file here.</source>
        <translation>新しいデータの判定にはモデルが必要です。手法を学習するか、モデルファイルをここにドロップしてください。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイル追加…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>フォルダー追加…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Judge the files of a folder as they finish arriving.</source>
        <translation>フォルダーに届いたファイルを、書き込みが終わりしだい判定します。</translation>
    </message>
    <message>
        <source>New data</source>
        <translation>新しいデータ</translation>
    </message>
    <message>
        <source>Folder to watch</source>
        <translation>監視するフォルダー</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Teach the model another machine from a few of its normal samples.</source>
        <translation>少数の正常サンプルから、モデルに別の機械を学習させます。</translation>
    </message>
    <message>
        <source>Select one in the list to see what the model makes of it.</source>
        <translation>一覧でサンプルを選ぶと、モデルの見方を確認できます。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Scores in %1</source>
        <translation>%1 のスコア</translation>
    </message>
    <message>
        <source>%1 of %2 are novel.</source>
        <translation>%2 件中 %1 件が異常です。</translation>
    </message>
    <message>
        <source>Judging: %1 to go.</source>
        <translation>判定中: 残り %1 件。</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>%1 を監視中です。</translation>
    </message>
    <message>
        <source>Drop new files, folders or a table anywhere on the window.</source>
        <translation>新しいファイル、フォルダー、表をウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>At a ? the model chose the context, so what is normal in any context passes.</source>
        <translation>? の付いた行はモデルがコンテキストを選んだため、いずれかのコンテキストで正常なら検出されません。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>監視を停止</translation>
    </message>
    <message>
        <source>Watch folder…</source>
        <translation>フォルダー監視…</translation>
    </message>
    <message>
        <source>And %1 more; point here to see them.</source>
        <translation>ほか %1 件。ここにポインターを合わせると表示されます。</translation>
    </message>
    <message>
        <source>To open other data as a project, drop it on the start page (Ctrl+0).</source>
        <translation>他のデータをプロジェクトとして開くには、スタートページ (Ctrl+0) にドロップしてください。</translation>
    </message>
    <message>
        <source>Export verdicts</source>
        <translation>判定の書き出し</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Add context…</source>
        <translation>コンテキスト追加…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV 出力…</translation>
    </message>
</context>
<context>
    <name>oddscope::WhatIfPanel</name>
    <message>
        <source>Rebuilt</source>
        <translation>再構成</translation>
    </message>
    <message>
        <source>Each verdict is by that context&apos;s own threshold.</source>
        <translation>各判定には、そのコンテキスト自身のしきい値を使います。</translation>
    </message>
    <message>
        <source>Share of the chosen context</source>
        <translation>選択したコンテキストの比率</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>本来</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Trying each context…</source>
        <translation>各コンテキストで計算中…</translation>
    </message>
    <message>
        <source>This method gives a sample the same score in every context. Choose a run of CANDE.</source>
        <translation>この手法では、どのコンテキストでも同じスコアになります。CANDE の実行を選んでください。</translation>
    </message>
    <message>
        <source>There is one context only. Add more on the Contexts page.</source>
        <translation>コンテキストが 1 つしかありません。「コンテキスト」ページで追加してください。</translation>
    </message>
    <message>
        <source>From the sample&apos;s own context on the left to the chosen one on the right.</source>
        <translation>左端がサンプル本来のコンテキスト、右端が選択したコンテキストです。</translation>
    </message>
    <message>
        <source>Only methods with FiLM can blend contexts.</source>
        <translation>コンテキストを混合できるのは、FiLM を使う手法だけです。</translation>
    </message>
    <message>
        <source>%1 (own)</source>
        <translation>%1 (本来)</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>非検出</translation>
    </message>
    <message>
        <source>%1% %2 and %3% %4</source>
        <translation>%2 %1% と %4 %3%</translation>
    </message>
    <message>
        <source>Score %1 under %2</source>
        <translation>%2 でのスコア %1</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>oddscope::Workbench</name>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>The data, or the way it is read, has changed since the runs trained. They are kept as outdated.</source>
        <translation>学習後に、データまたはその読み方が変更されています。実行は旧条件として保持されます。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
</TS>
